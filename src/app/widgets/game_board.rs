//! A game on its board: the move under the pointer, the last move, and typed amounts.

use egui::{Align, Rect, Ui, vec2};

use super::board::Board;
use super::prose::Words;
use super::{button, cut_bottom};
use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, text};
use crate::app::widgets;
use crate::explain::MoveDescription;
use crate::figure::{Emphasis, Figure, Ink, Layer, Mark, Shape, Spot};
use crate::games::parse_number;
use crate::play::Match;
use crate::rules::{Move, Pick, Position, Selection, View};
use crate::scene::{Aid, Aids, Scene};
use crate::solve::Solver;
use crate::text::{Msg, msg};
use crate::work::Job;

/// More winning moves than this would hide the board.
const MOST_MARKED: usize = 12;

#[derive(Clone, Copy)]
pub struct BoardSetup<'a> {
    pub game: &'a Match,
    pub aids: Aids,
    pub view: Option<View>,
    pub live: bool,
    pub editing: bool,
    /// What an explanation or a hint points at.
    pub lit: &'a [Mark],
    /// While presenting: how many of the figure's secrets are on show.
    pub cells: Option<usize>,
    /// A move to preview without the pointer.
    pub picked: Option<&'a Move>,
}

impl<'a> BoardSetup<'a> {
    pub fn of(game: &'a Match) -> Self {
        Self {
            game,
            aids: Aids::default(),
            view: None,
            live: false,
            editing: false,
            lit: &[],
            cells: None,
            picked: None,
        }
    }
    /// The board as it is shown, without the move under the pointer.
    pub fn figure(&self, frame: egui::Vec2) -> Figure {
        let (scene, now) = (self.game.scene(self.aids), self.game.now());
        if self.editing {
            return Scene {
                view: self.view,
                editing: true,
                ..Scene::of(&now.position)
            }
            .draw(frame);
        }
        let mut figure = Scene {
            view: self.view,
            ..scene
        }
        .draw(frame);
        let stays = |mark: &Mark| {
            now.position
                .parts
                .get(mark.part)
                .is_some_and(|part| !part.style().is_redrawn_by_moves)
        };
        figure.emphasise(
            now.description
                .as_ref()
                .filter(|description| description.marks.iter().all(stays))
                .map_or(&[], |description| &description.marks),
            Emphasis::Last,
        );
        if let Some(analysis) = now
            .analysis()
            .filter(|_| self.aids.has(Aid::Moves) && self.lit.is_empty())
        {
            for winning in analysis.moves_for(now.player).take(MOST_MARKED) {
                figure.emphasise(&now.position.describe(winning).marks, Emphasis::Winning);
            }
        }
        figure.keep_reveals(self.cells.unwrap_or(usize::MAX));
        figure.emphasise(self.lit, Emphasis::Look);
        figure
    }
}

pub enum Action {
    Play(Move),
    Edit(Position),
}

#[derive(Default)]
pub struct GameBoard {
    board: Board,
    /// Why the last pick was not a move, and in which position.
    refusal: Option<(Position, Msg)>,
    /// The button that asked for an amount, and the text so far.
    typing: Option<(Mark, String)>,
    /// The picks of a move that is still to be confirmed, with its position and part.
    picks: Option<(Position, usize, Vec<Pick>)>,
    /// A typed amount that a script is being asked about, and in which position.
    asking: Option<(Position, Job<Result<Move, Msg>>)>,
    /// The position that the move under the pointer leaves, and the answer to it.
    reply: Option<(Position, Job<Option<MoveDescription>>)>,
}

impl GameBoard {
    /// Fills `rect` with the board, and under it the rule or what forbids the last pick.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        mut rect: Rect,
        setting: BoardSetup,
    ) -> Option<Action> {
        let (game, now) = (setting.game, setting.game.now());
        self.refusal
            .take_if(|(position, _)| *position != now.position);
        self.typing
            .take_if(|(mark, _)| !setting.live || mark.part >= now.position.parts.len());
        self.picks.take_if(|(position, ..)| {
            *position != now.position || !setting.live || setting.editing
        });
        let help = || {
            now.position
                .parts
                .iter()
                .take(crate::rules::MOST_PARTS_DRAWN)
                .find_map(|part| part.editing_help())
                .unwrap_or_else(|| msg!("editing-help"))
        };
        let caption = match &self.refusal {
            Some((_, rule)) => Words::of(cx, rule).size(text::LIST).bold(),
            None => Words::of(
                cx,
                &if setting.editing {
                    help()
                } else {
                    now.position.rule()
                },
            )
            .aside(),
        };
        let caption = caption.centred().lay(ui, cx, rect.width());
        let under = cut_bottom(&mut rect, caption.size.y.max(26.0) + 4.0);
        // The room for Confirm is kept throughout, or the board would jump at the first pick.
        let confirms = !setting.editing
            && now
                .position
                .parts
                .iter()
                .take(crate::rules::MOST_PARTS_DRAWN)
                .any(|part| part.abilities().selectable.is_some());
        let controls = (self.typing.is_some() || confirms)
            .then(|| cut_bottom(&mut rect, CONTROL_HEIGHT + 8.0));
        let frame = rect.shrink2(vec2(0.0, 6.0));

        let mut figure = setting.figure(frame.size());
        let touch = self.board.sense(ui, cx, frame, &figure, setting.live);
        let choose = |mark: Mark| {
            now.position
                .choose(mark.part, &Pick::Spot(mark.spot), now.player)
        };
        let mut tag = None;
        let sketched = touch
            .stroke
            .filter(|_| setting.editing)
            .and_then(|stroke| sketch(&mut figure, &now.position, stroke, touch.picked));
        let selection = self
            .picks
            .as_ref()
            .and_then(|(_, part, picks)| Some((*part, now.position.parts[*part].select(picks)?)));
        if let Some((part, Selection { spots, .. })) = &selection {
            figure.emphasise(
                &spots.iter().map(|spot| spot.of(*part)).collect::<Vec<_>>(),
                Emphasis::Look,
            );
        }
        match touch
            .pointed
            .filter(|_| setting.live && setting.picked.is_none())
            .and_then(|mark| figure.area(mark).cloned())
        {
            Some(area) if area.mark.spot == Spot::Canvas => {}
            Some(area) if setting.editing || matches!(area.mark.spot, Spot::Amount(_)) => {
                figure.emphasise(&[area.mark], Emphasis::Look)
            }
            Some(area)
                if let Some(Selection { spots, .. }) =
                    now.position.parts[area.mark.part].select(&[Pick::Spot(area.mark.spot)]) =>
            {
                figure.emphasise(
                    &spots
                        .iter()
                        .map(|spot| spot.of(area.mark.part))
                        .collect::<Vec<_>>(),
                    Emphasis::Preview,
                )
            }
            Some(area) => {
                if let Ok(play) = choose(area.mark) {
                    let description = now.position.describe(&play);
                    figure.emphasise(&description.marks, Emphasis::Preview);
                    let reply = self.reply_to(ui, &play, setting);
                    figure.emphasise(
                        reply.as_ref().map_or(&[], |reply| &reply.marks),
                        Emphasis::Winning,
                    );
                    tag = Some((
                        area.rect,
                        reply.map_or(description.brief.clone(), |reply| {
                            msg!("tag-reply", play = description.brief, reply = reply.words)
                        }),
                    ));
                }
            }
            None => {}
        }
        if let Some(description) = setting.picked.map(|picked| now.position.describe(picked)) {
            figure.emphasise(&description.marks, Emphasis::Preview);
            tag = description.marks.iter().find_map(|&mark| {
                figure
                    .areas_for(mark)
                    .last()
                    .map(|area| (area.rect, description.words.clone()))
            });
        }
        let by_computer = game.cursor() > 0 && !game.is_human(now.player.opponent());
        let top = (touch.to_screen * figure.bounds()).top();
        self.board
            .paint(ui, cx, figure, &touch, if by_computer { 0.55 } else { 0.2 });
        if let Some((over, text)) = tag {
            // Above the whole board it hides nothing, if there is room.
            let over = touch.to_screen * over;
            super::board::tag(
                ui,
                cx,
                frame,
                over.with_min_y(top.max(frame.top() + 22.0).min(over.top())),
                &text,
            );
        }
        caption.show(
            ui,
            cx,
            under.left_center() - vec2(0.0, caption.size.y / 2.0),
        );

        if setting.editing {
            return sketched
                .unwrap_or_else(|| now.position.edited(touch.picked?))
                .map(Action::Edit);
        }
        let chosen = match touch.picked {
            _ if self.asking.is_some() => self.answer(&now.position, setting.live),
            Some(mark) if matches!(mark.spot, Spot::Amount(_)) => {
                self.typing = Some((mark, String::new()));
                ui.memory_mut(|memory| memory.request_focus(widgets::field_id(&msg!("amount"))));
                None
            }
            Some(mark) => self.pick(game, mark.part, Pick::Spot(mark.spot)),
            None if self.typing.is_some() => {
                controls.and_then(|rect| self.amount(ui, cx, rect, game))
            }
            None => controls
                .filter(|_| setting.live)
                .and_then(|rect| self.confirm(ui, cx, rect, selection)),
        };
        super::keep_polling(ui.ctx(), self.asking.is_some());
        match chosen? {
            Ok(play) => {
                (self.refusal, self.typing, self.picks) = (None, None, None);
                return Some(Action::Play(play));
            }
            Err(rule) => self.refusal = Some((now.position.clone(), rule)),
        }
        None
    }

    /// The move that a pick makes, unless it only joins or leaves a selection.
    fn pick(&mut self, game: &Match, part: usize, pick: Pick) -> Option<Result<Move, Msg>> {
        let now = game.now();
        if matches!(pick, Pick::Amount(..)) && now.position.parts[part].is_scripted() {
            let (position, player) = (now.position.clone(), now.player);
            self.asking = Some((
                position.clone(),
                Job::spawn(move |_| position.choose(part, &pick, player)),
            ));
            return None;
        }
        if now.position.parts[part]
            .select(std::slice::from_ref(&pick))
            .is_none()
        {
            return Some(now.position.choose(part, &pick, now.player));
        }
        let mut picks = self
            .picks
            .take()
            .filter(|(_, held, _)| *held == part)
            .map_or_else(Vec::new, |(.., picks)| picks);
        let again = picks.contains(&pick);
        picks.retain(|earlier| {
            *earlier != pick && (earlier.row().is_none() || earlier.row() != pick.row())
        });
        picks.extend((!again).then_some(pick));
        (self.picks, self.refusal, self.typing) = (
            (!picks.is_empty()).then(|| (now.position.clone(), part, picks)),
            None,
            None,
        );
        None
    }

    /// What the script says to the typed amount, once it has.
    fn answer(&mut self, position: &Position, live: bool) -> Option<Result<Move, Msg>> {
        let (asked, job) = self.asking.as_ref()?;
        let is_wanted = live && asked == position;
        let answer = job.result().filter(|_| is_wanted).cloned();
        if answer.is_some() || !is_wanted {
            self.asking = None;
        }
        answer
    }

    fn confirm(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        rect: Rect,
        selection: Option<(usize, Selection)>,
    ) -> Option<Result<Move, Msg>> {
        let any = selection.is_some();
        let confirmed = widgets::row(
            ui,
            Rect::from_center_size(rect.center(), vec2(250.0, rect.height())),
            "confirm",
            Align::Min,
            |ui| {
                let confirmed = button(msg!("confirm-move"))
                    .primary(any)
                    .enabled(any)
                    .width(150.0)
                    .clicked(ui, cx);
                self.picks
                    .take_if(|_| button(msg!("clear-picks")).quiet().clicked(ui, cx));
                confirmed
            },
        );
        selection
            .filter(|_| confirmed)
            .map(|(part, selection)| selection.option.map(|to| Move { part, to }))
    }

    fn amount(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        rect: Rect,
        game: &Match,
    ) -> Option<Result<Move, Msg>> {
        let (mark, text) = self.typing.as_mut()?;
        let (Spot::Amount(slot), part) = (mark.spot, mark.part) else {
            return None;
        };
        let (done, cancelled) = widgets::row(
            ui,
            rect.shrink2(vec2((rect.width() - 420.0).max(0.0) / 2.0, 0.0)),
            "amount",
            Align::Min,
            |ui| {
                let field = widgets::field(ui, cx, text, &msg!("amount"), 240.0);
                (
                    button(msg!("amount-take")).clicked(ui, cx) || widgets::submitted(ui, &field),
                    button(msg!("cancel")).quiet().clicked(ui, cx),
                )
            },
        );
        let amount = done.then(|| parse_number(text).map_err(|error| error.message));
        self.typing.take_if(|_| cancelled);
        amount?.map_or_else(
            |cause| Some(Err(cause)),
            |amount| self.pick(game, part, Pick::Amount(slot, amount)),
        )
    }

    /// In a lost position whose winning moves are on show, the answer to the move being tried.
    fn reply_to(&mut self, ui: &Ui, play: &Move, setting: BoardSetup) -> Option<MoveDescription> {
        let (now, other) = (setting.game.now(), setting.game.now().player.opponent());
        if !(setting.aids.has(Aid::Moves) || setting.aids.has(Aid::Reason))
            || now.favourite() != Some(other)
        {
            return None;
        }
        let after = now.position.after(play);
        if self
            .reply
            .as_ref()
            .is_none_or(|(position, _)| *position != after)
        {
            let position = after.clone();
            let find = move |budget: &_| {
                Some(position.describe(&Solver::new(budget).winning_move(&position, other).ok()??))
            };
            self.reply = Some((
                after,
                Job::timed(Some(std::time::Duration::from_secs(5)), find),
            ));
        }
        let result = self.reply.as_ref()?.1.result();
        super::keep_polling(ui.ctx(), result.is_none());
        result?.clone()
    }
}

/// For a stroke on a part's canvas: draws it while it lasts, and then gives the edited position.
fn sketch(
    figure: &mut Figure,
    position: &Position,
    ([from, to], ended): ([egui::Pos2; 2], bool),
    picked: Option<Mark>,
) -> Option<Option<Position>> {
    let is_click = from.distance(to) < 0.3;
    let canvas = figure
        .areas
        .iter()
        .find(|area| area.mark.spot == Spot::Canvas && area.rect.contains(from));
    let (part, corner) = canvas
        .filter(|canvas| !is_click || picked == Some(canvas.mark))
        .map(|canvas| (canvas.mark.part, canvas.rect.min.to_vec2()))?;
    figure.add(
        Shape::line([from, to], 0.05, Ink::Look)
            .dashed()
            .on(Layer::Over),
    );
    let sketched = ended
        .then(|| {
            position.parts[part]
                .abilities()
                .sketchable?
                .sketch(from - corner, to - corner)
        })
        .flatten();
    Some(
        sketched
            .map(|sketched| position.with_part(part, sketched))
            .filter(Position::is_sound),
    )
}
