//! The thermograph of a hot position, built a line at a time from its options' walls.

use crate::explain::explainer::Explainer;
use crate::figure::values::{self as diagrams, ConstructionStage};
use crate::math::partizan::Canonical;
use crate::rules::MOST_PARTS_DRAWN;
use crate::rules::explanation::{Claim, Concept, Reason};
use crate::text::{Msg, msg};

impl Explainer<'_, '_> {
    /// `None` if the position is not hot.
    pub(super) fn thermograph_step(&mut self, total: Canonical) -> Option<Reason> {
        let parts = &self.position.parts;
        // Each line's claim holds a copy of the position.
        if !self.known.has(Concept::Temperature) || parts.len() > MOST_PARTS_DRAWN {
            return None;
        }
        let construction = self.solver.store().construction(total).ok()??;
        let graph = &construction.thermograph;
        let [left, right] = self.solver.store().stops(total).clone();
        let stops = self.claim_of_stops(parts.clone(), total);
        let heat = Claim::Temperature {
            parts: parts.clone(),
            temperature: graph.temperature.clone(),
            mean: graph.mean.clone(),
        };

        let reason = |claim: &Claim, text: Msg| {
            Reason::new(claim.clone(), text)
                .using(Concept::Temperature)
                .marking(self.whole_position())
        };
        let frame = |stage| diagrams::construction(&construction, stage);
        let details = vec![
            reason(&stops, msg!("why-left-scaffold", stop = left))
                .with_frame(frame(ConstructionStage::LeftScaffold)),
            reason(&stops, msg!("why-right-scaffold", stop = right))
                .with_frame(frame(ConstructionStage::RightScaffold)),
            reason(
                &heat,
                msg!("why-scaffolds-meet", temperature = graph.temperature),
            )
            .with_frame(frame(ConstructionStage::Meeting)),
            reason(&heat, msg!("why-mast", mean = graph.mean))
                .with_frame(frame(ConstructionStage::Mast)),
        ];
        let step = reason(&stops, msg!("why-stops", left, right));
        Some(
            step.with_diagram(diagrams::thermograph(graph))
                .with_details(details),
        )
    }
}
