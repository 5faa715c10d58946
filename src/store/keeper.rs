//! Writes work in hand as it changes, on a thread of its own, so that a slow disk never holds up the window.

use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;

use super::{Piece, PieceKind, Slot, Work, import, pieces};
use crate::text::{Msg, msg};

/// Of earlier sandboxes, and of earlier tables. An unsaved lesson stays until the user deletes it.
const MOST_EARLIER: usize = 50;

/// What a slot is to hold.
struct Order {
    slot: Arc<Slot>,
    work: Option<Work>,
}

pub struct Keeper {
    orders: mpsc::Sender<Order>,
    notices: mpsc::Receiver<Msg>,
    writer: Option<JoinHandle<()>>,
}

impl Keeper {
    /// `wake` is called when there is a notice.
    pub fn start(folder: PathBuf, wake: impl Fn() + Send + 'static) -> Self {
        let (orders, inbox) = mpsc::channel();
        let (outbox, notices) = mpsc::channel();
        let tell = move |notice| {
            let _ = outbox.send(notice);
            wake();
        };
        let writer = std::thread::spawn(move || serve(&folder, &inbox, tell));
        Self {
            orders,
            notices,
            writer: Some(writer),
        }
    }

    /// With no piece, the slot's file is removed.
    pub fn keep(&self, slot: &Arc<Slot>, piece: Option<Piece>) {
        let _ = self.orders.send(Order {
            slot: slot.clone(),
            work: piece.map(Work::from),
        });
    }

    pub fn take_notices(&self) -> Vec<Msg> {
        self.notices.try_iter().collect()
    }

    /// Waits until everything is written. Nothing is kept after this.
    pub fn finish(&mut self) {
        self.orders = mpsc::channel().0;
        if let Some(writer) = self.writer.take() {
            let _ = writer.join();
        }
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.finish();
    }
}

/// An order that fails waits, and is tried again with the next.
fn serve(folder: &Path, inbox: &mpsc::Receiver<Order>, tell: impl Fn(Msg)) {
    let mut waiting: Vec<Order> = Vec::new();
    while let Ok(first) = inbox.recv() {
        let was_failing = !waiting.is_empty();
        for order in std::iter::once(first).chain(inbox.try_iter()) {
            waiting.retain(|earlier| !Arc::ptr_eq(&earlier.slot, &order.slot));
            waiting.push(order);
        }
        let has_new_piece = waiting
            .iter()
            .any(|order| order.work.is_some() && !order.slot.path().exists());
        match carry_out(&mut waiting) {
            Some(cause) if !was_failing => tell(cause.then(msg!("work-not-kept"))),
            None if has_new_piece => tidy(folder),
            _ => {}
        }
    }
    carry_out(&mut waiting);
}

/// Leaves the orders that fail, and returns why one did.
fn carry_out(orders: &mut Vec<Order>) -> Option<Msg> {
    let mut failure = None;
    for order in std::mem::take(orders) {
        match &order.work {
            None => order.slot.remove(),
            Some(work) => {
                if let Err(cause) = order.slot.write(work) {
                    failure = Some(cause);
                    orders.push(order);
                }
            }
        }
    }
    failure
}

/// Removes the oldest pieces. What cannot be read may be a later version's, and is left alone.
fn tidy(folder: &Path) {
    for kind in [PieceKind::Sandbox, PieceKind::Tables] {
        let mut kept = 0;
        for (_, path) in pieces(folder, kind) {
            let Ok(work) = import::<Work>(&path) else {
                continue;
            };
            if work.piece.is_worth_keeping() && kept < MOST_EARLIER {
                kept += 1;
            } else if let Some(slot) =
                Slot::claim(&path).filter(|slot| slot.read() == Ok(work.piece))
            {
                slot.remove();
            }
        }
    }
}
