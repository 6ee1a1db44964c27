//! Precedence: sections of settings stacked so that, key by key, the last one wins.

use super::{At, Notes};
use crate::scenario::settings::{self, Setting};
use crate::scenario::{
    ClientKind, Config, Fault, MILLISECOND, Micros, Overrides, Path, Problem, Release, Remark,
};

/// Far beyond the longest run, and small enough to add to any time.
const LONGEST_MS: u64 = i32::MAX as u64;

/// Overrides, and where they were written.
pub(super) type Layer<'a> = (&'a Overrides, Path);

/// The last value given for a key, with the index of its layer.
pub(super) fn last<'a, T>(
    layers: &[Layer<'a>],
    key: fn(&'a Overrides) -> Option<T>,
) -> Option<(usize, T)> {
    layers.iter().enumerate().rev().find_map(|(depth, layer)| Some((depth, key(layer.0)?)))
}

pub(super) struct Settings<'a> {
    pub release: Release,
    /// It gives the defaults, and whatever it lacks counts as not written.
    pub client: ClientKind,
    sections: Vec<(&'a Config, Path)>,
}

impl<'a> Settings<'a> {
    /// Refuses a setting that `release` does not have.
    pub fn new(release: Release, sections: Vec<(&'a Config, Path)>) -> Result<Self, Problem> {
        let stack = Self { release, client: ClientKind::default(), sections };
        for setting in settings::MODELLED {
            let is_changed = |text: &str| !text.eq_ignore_ascii_case(setting.default_in(release));
            if setting.since > release && stack.written(setting).is_some_and(is_changed) {
                return Err(Fault::NotInRelease(release).at(stack.path(&[setting])));
            }
        }
        Ok(stack)
    }

    /// Refuses a choice that `client` lacks, and notes the settings that it lacks.
    pub fn for_client(self, client: ClientKind, notes: &mut Notes) -> Result<Self, Problem> {
        for &setting in settings::MODELLED {
            let Some(text) = self.written(setting) else { continue };
            let path = self.path(&[setting]);
            client.check(setting, text).at(&path)?;
            // `group.protocol: classic` only says what such a client does anyway.
            if !client.has(setting) && setting != settings::GROUP_PROTOCOL {
                notes.add(&path, Remark::NotInClient(client));
            }
        }
        Ok(Self { client, ..self })
    }

    pub fn sections(&self) -> impl Iterator<Item = &'a Config> {
        self.sections.iter().map(|&(config, _)| config)
    }

    /// The value, if any section gives one.
    pub fn written(&self, setting: &Setting) -> Option<&'a str> {
        self.sections[self.depth(setting)?].0.get(setting.name)
    }

    /// The index of the section that gives the value.
    pub fn depth(&self, setting: &Setting) -> Option<usize> {
        let last = self.sections.iter().rposition(|(config, _)| config.get(setting.name).is_some());
        last.filter(|_| self.client.has(setting))
    }

    pub fn text(&self, setting: &Setting) -> &'a str {
        self.written(setting).unwrap_or(self.client.default_of(setting, self.release))
    }

    pub fn number(&self, setting: &Setting) -> Result<u64, Problem> {
        setting.number(self.text(setting)).map_err(|fault| fault.at(self.path(&[setting])))
    }

    pub fn micros(&self, setting: &Setting) -> Result<Micros, Problem> {
        Ok(self.number(setting)?.min(LONGEST_MS) * MILLISECOND)
    }

    /// The field to blame when `settings` clash: whichever of them was written last.
    pub fn path(&self, settings: &[&Setting]) -> Path {
        let written = self.sections.iter().rev().find_map(|(config, path)| {
            let setting = settings.iter().find(|setting| config.get(setting.name).is_some())?;
            Some(path.key(setting.name))
        });
        written.unwrap_or_default()
    }
}
