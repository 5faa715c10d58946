//! A whole program around a formula. It reads a position's numbers and prints who wins, as `judge`
//! expects unless it is told otherwise.

use super::write::{VALUE_FUNCTION, expression};
use super::{Formula, Language, Term, Variables};
use crate::script::Operator;
use crate::tables::LIST;

/// The functions that a formula may need, with blank lines between them. Each comes after those
/// that it calls.
const CPP_HELPERS: &str = include_str!("helpers.hpp");
const PYTHON_HELPERS: &str = include_str!("helpers.py");
const CPP_HEADERS: [&str; 4] = ["algorithm", "cmath", "iostream", "vector"];
const WINS_FUNCTION: &str = "first_player_wins";

/// What is known of a game's answers. It has at least one formula.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    pub variables: Variables,
    pub wins: Option<Formula>,
    pub value: Option<Formula>,
    /// If so, the first player wins where the value is not 0. Otherwise that is Left, who wins
    /// where it is above 0.
    pub is_impartial: bool,
}

/// The source of a program in C++ or Python, which starts with `comment`.
pub fn program(solution: &Solution, language: Language, comment: &str) -> String {
    let writer = ProgramWriter {
        variables: &solution.variables,
        language,
    };
    let mut functions = Vec::new();
    if let Some(value) = &solution.value {
        functions.push(writer.function(VALUE_FUNCTION, value));
    }
    if let Some(wins) = &solution.wins {
        functions.push(writer.function(WINS_FUNCTION, wins));
    }
    functions.push(writer.main(solution));

    let (sign, helpers, gap) = match language {
        Language::Python => ("#", PYTHON_HELPERS, "\n\n\n"),
        Language::Cpp | Language::Rhai => ("//", CPP_HELPERS, "\n\n"),
    };
    // A rule's name is the user's text: it must neither end the comment nor continue it.
    let comment = comment.replace(char::is_control, " ");
    let comment = comment.trim_end_matches(['\\', ' ']);
    let mut sections = vec![format!("{sign} {comment}\n{}", writer.preamble())];
    sections.extend(needed_helpers(helpers, gap, &functions.concat()));
    sections.extend(functions);
    sections.join(gap) + "\n"
}

/// Those that `code` calls, directly or not.
fn needed_helpers(helpers: &str, gap: &str, code: &str) -> Vec<String> {
    let helpers = helpers.replace('\r', "");
    let mut code = code.to_owned();
    let mut needed = Vec::new();
    for helper in helpers.trim_end().rsplit(gap) {
        let before_bracket = helper.split('(').next().unwrap_or_default();
        let name = before_bracket.rsplit(' ').next().unwrap_or_default();
        let mut words = code.split(|next: char| !next.is_alphanumeric() && next != '_');
        if words.any(|word| word == name) {
            code += helper;
            needed.insert(0, helper.to_owned());
        }
    }
    needed
}

struct ProgramWriter<'a> {
    variables: &'a Variables,
    language: Language,
}

impl ProgramWriter<'_> {
    fn is_python(&self) -> bool {
        self.language == Language::Python
    }

    fn preamble(&self) -> String {
        if self.is_python() {
            return "import sys".to_owned();
        }
        let includes = CPP_HEADERS.map(|header| format!("#include <{header}>\n"));
        includes.concat() + "using namespace std;\nusing ll = long long;"
    }

    /// For each name, what `scalar` makes of it, and then `list` if there is one.
    fn parameters(&self, scalar: impl Fn(&str) -> String, list: String) -> String {
        let mut all: Vec<_> = self
            .variables
            .names
            .iter()
            .map(|name| scalar(name))
            .collect();
        all.extend(self.variables.has_list().then_some(list));
        all.join(", ")
    }

    fn function(&self, name: &str, formula: &Formula) -> String {
        let written = |term: &Term| expression(term, self.variables, self.language);
        let mut lines = Vec::new();
        for exception in &formula.exceptions {
            let is_it = written(&is_position(&exception.numbers));
            let answer = written(&formula.answer_of(exception));
            lines.push(if self.is_python() {
                format!("    if {is_it}:\n        return {answer}\n")
            } else {
                format!("    if ({is_it}) return {answer};\n")
            });
        }
        let exceptions = lines.concat();
        let result = written(&formula.term);
        let is_condition = formula.term.is_condition();
        if self.is_python() {
            let parameters = self.parameters(
                |name| format!("{name}: int"),
                format!("{LIST}: \"list[int]\""),
            );
            let kind = if is_condition { "bool" } else { "int" };
            format!("def {name}({parameters}) -> {kind}:\n{exceptions}    return {result}")
        } else {
            let parameters = self.parameters(
                |name| format!("ll {name}"),
                format!("const vector<ll>& {LIST}"),
            );
            let kind = if is_condition { "bool" } else { "ll" };
            format!("{kind} {name}({parameters}) {{\n{exceptions}    return {result};\n}}")
        }
    }

    fn main(&self, solution: &Solution) -> String {
        let arguments = self.parameters(str::to_owned, LIST.to_owned());
        let value = format!("{VALUE_FUNCTION}({arguments})");
        let wins = match solution.wins {
            Some(_) => format!("{WINS_FUNCTION}({arguments})"),
            None if solution.is_impartial => format!("{value} != 0"),
            None => format!("{value} > 0"),
        };
        if self.is_python() {
            let targets = self.parameters(str::to_owned, format!("*{LIST}"));
            let mut subterms = solution
                .value
                .iter()
                .flat_map(|value| value.term.subterms());
            let is_recursive = subterms.any(|term| matches!(term, Term::ValueAt(_)));
            let room = if is_recursive {
                "sys.setrecursionlimit(10**6)\n"
            } else {
                ""
            };
            let reading = format!("[{targets}] = map(int, sys.stdin.read().split())");
            return format!("{room}{reading}\nprint(\"first\" if {wins} else \"second\")");
        }
        let mut reading = String::new();
        if !self.variables.names.is_empty() {
            let names = &self.variables.names;
            reading += &format!(
                "    ll {};\n    cin >> {};\n",
                names.join(", "),
                names.join(" >> ")
            );
        }
        if self.variables.has_list() {
            reading += &format!(
                "    vector<ll> {LIST};\n    for (ll x; cin >> x;) {LIST}.push_back(x);\n"
            );
        }
        let answer = format!("({wins} ? \"first\" : \"second\")");
        format!("int main() {{\n{reading}    cout << {answer} << '\\n';\n}}")
    }
}

/// The condition that a position has exactly these numbers.
fn is_position(numbers: &[i64]) -> Term {
    let equations = numbers.iter().enumerate();
    let equations =
        equations.map(|(index, &number)| Term::Variable(index).with(Operator::Equal, number));
    equations
        .reduce(|all, next| Term::And(Box::new([all, next])))
        .unwrap_or(Term::Truth(true))
}
