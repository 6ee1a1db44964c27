//! What has been pasted and answered, and what the importer makes of it. It is kept in memory only.

use std::rc::Rc;

use yew::Reducible;

use groupscope::import::{self, Answers, Ask, Import, Piece, Question, Refusal};
use groupscope::scenario::Fault;

#[derive(Clone, Default)]
pub struct Pasted {
    pub pieces: Vec<String>,
    /// By piece: the file that it came from, if any.
    names: Vec<Option<String>>,
    /// Why the last files were not taken. It leaves the pieces and their outcome as they were.
    pub refused_files: Option<Refusal>,
    pub answers: Answers,
    /// They outlast a refusal, so that a wrong answer can be put right.
    pub questions: Vec<Question>,
    /// `None` while there is nothing to read.
    pub outcome: Option<Result<Import, Refusal>>,
}

pub enum Change {
    /// An index past the last piece adds one.
    Piece(usize, String),
    File {
        name: String,
        text: String,
    },
    Answer(Ask, String),
    Refuse(Refusal),
}

impl Reducible for Pasted {
    type Action = Change;

    fn reduce(self: Rc<Self>, change: Change) -> Rc<Self> {
        let mut pasted = Rc::unwrap_or_clone(self);
        pasted.refused_files = None;
        match change {
            Change::File { name, text } => {
                pasted.names.resize(pasted.pieces.len(), None);
                pasted.names.push(Some(name));
                pasted.pieces.push(text);
                pasted.read();
                let place = pasted.pieces.len() - 1;
                // A file that is too large must not take the rest of the paste with it.
                if let Some(Err(Refusal::Unreadable(piece, problem))) = pasted.outcome.clone()
                    && piece == place
                    && matches!(*problem.fault, Fault::PastLimit(_))
                {
                    pasted.pieces.pop();
                    pasted.names.pop();
                    pasted.read();
                    pasted.refused_files = Some(Refusal::Unreadable(piece, problem));
                }
            }
            Change::Refuse(refusal) => pasted.refused_files = Some(refusal),
            Change::Piece(index, text) => {
                match pasted.pieces.get_mut(index) {
                    Some(piece) => *piece = text,
                    None => pasted.pieces.push(text),
                }
                while pasted.pieces.pop_if(|last| last.is_empty()).is_some() {}
                pasted.names.truncate(pasted.pieces.len());
                pasted.read();
            }
            Change::Answer(ask, text) => {
                pasted.answers.set(ask, &text);
                pasted.read();
            }
        }
        Rc::new(pasted)
    }
}

impl Pasted {
    fn read(&mut self) {
        if self.pieces.is_empty() {
            *self = Self::default();
            return;
        }
        let names = self.names.iter().map(Option::as_deref).chain(std::iter::repeat(None));
        let pieces: Vec<_> =
            names.zip(&self.pieces).map(|(name, text)| Piece { name, text }).collect();
        let outcome = import::import(&pieces, &self.answers);
        match &outcome {
            Ok(import) => self.questions = import.questions.clone(),
            Err(Refusal::Undecided(question)) => {
                self.questions.retain(|other| other.ask != question.ask);
                self.questions.insert(0, question.clone());
            }
            Err(_) => {}
        }
        self.outcome = Some(outcome);
    }
}
