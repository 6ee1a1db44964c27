//! The words of one event, read as numbers and as the plan's names.

use std::str::SplitAsciiWhitespace;

use crate::scenario::{ConsumerId, MILLISECOND, Micros, Plan, TopicPartition};

#[derive(Clone)]
pub struct Words<'a> {
    plan: &'a Plan,
    words: SplitAsciiWhitespace<'a>,
}

impl<'a> Words<'a> {
    pub fn new(plan: &'a Plan, line: &'a str) -> Self {
        Self { plan, words: line.split_ascii_whitespace() }
    }

    pub fn word(&mut self) -> Option<&'a str> {
        self.words.next()
    }

    pub fn is_finished(&self) -> bool {
        self.words.clone().next().is_none()
    }

    /// Small enough that no sum or product of two can overflow.
    pub fn count(&mut self) -> Option<u32> {
        self.word()?.parse().ok()
    }

    pub fn offset(&mut self) -> Option<u64> {
        self.count().map(u64::from)
    }

    pub fn generation(&mut self) -> Option<i32> {
        self.word()?.parse().ok()
    }

    pub fn time_us(&mut self) -> Option<Micros> {
        Some(Micros::from(self.count()?) * MILLISECOND)
    }

    pub fn consumer(&mut self) -> Option<ConsumerId> {
        id_of(&self.plan.consumers, self.word()?)
    }

    pub fn partition(&mut self) -> Option<TopicPartition> {
        let (name, number) = self.word()?.rsplit_once('-')?;
        let topic = self.plan.topics.iter().position(|topic| topic.name == name)?;
        Some(TopicPartition { topic: topic as u32, number: number.parse().ok()? })
    }
}

pub fn id_of(names: &[String], name: &str) -> Option<u32> {
    names.iter().position(|known| known == name).map(|index| index as u32)
}
