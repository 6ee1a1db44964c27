//! What has been pasted and answered, and what the importer makes of it. It is kept in memory only.

use std::rc::Rc;

use yew::Reducible;

use groupscope::import::{self, Answers, Ask, Import, Question, Refusal};

#[derive(Clone, Default)]
pub struct Pasted {
    pub is_open: bool,
    pub pieces: Vec<String>,
    pub answers: Answers,
    /// They outlast a refusal, so that a wrong answer can be put right.
    pub questions: Vec<Question>,
    /// `None` while there is nothing to read.
    pub outcome: Option<Result<Import, Refusal>>,
}

pub enum Change {
    Open(bool),
    /// An index past the last piece adds one.
    Piece(usize, String),
    Answer(Ask, String),
    Refuse(Refusal),
}

impl Reducible for Pasted {
    type Action = Change;

    fn reduce(self: Rc<Self>, change: Change) -> Rc<Self> {
        let mut pasted = Rc::unwrap_or_clone(self);
        match change {
            Change::Open(is_open) => pasted.is_open = is_open,
            Change::Refuse(refusal) => pasted.outcome = Some(Err(refusal)),
            Change::Piece(index, text) => {
                match pasted.pieces.get_mut(index) {
                    Some(piece) => *piece = text,
                    None => pasted.pieces.push(text),
                }
                while pasted.pieces.pop_if(|last| last.is_empty()).is_some() {}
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
            *self = Self { is_open: self.is_open, ..Self::default() };
            return;
        }
        let pieces: Vec<&str> = self.pieces.iter().map(String::as_str).collect();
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
