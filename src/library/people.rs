//! The people who play, who are the same in all four games.

use super::id::Id;
use std::collections::{BTreeSet, HashMap};
use unicode_normalization::UnicodeNormalization;

pub type PersonId = Id;

pub const LONGEST_NAME: usize = 40;
/// How many faces there are. The last is the robot, which nobody gets unless they choose it.
pub const FACES: usize = 13;
pub const ROBOT_FACE: usize = FACES - 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: PersonId,
    pub name: String,
    /// The number of a picture.
    pub face: usize,
    /// Empty for somebody who is in none.
    pub class: String,
}

/// Who plays at a seat. The default is somebody who has given no name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Who {
    /// A name that was typed has none, until the library has found or added its person.
    pub id: Option<PersonId>,
    pub name: String,
    /// For the person, if one has to be added.
    pub face: Option<usize>,
}

impl Who {
    pub fn named(name: &str) -> Self {
        let name = format!("{:.LONGEST_NAME$}", name.trim());
        Self { name, ..Self::default() }
    }

    pub fn is_nameless(&self) -> bool {
        self.id.is_none() && name_key(&self.name).is_empty()
    }
}

impl From<&Person> for Who {
    fn from(person: &Person) -> Self {
        Self { id: Some(person.id), name: person.name.clone(), face: Some(person.face) }
    }
}

/// The words of a name. An underscore parts them too, since `-players` has no other way.
pub(super) fn name_words(name: &str) -> Vec<&str> {
    let is_gap = |letter: char| letter.is_whitespace() || letter.is_control() || letter == '_';
    name.split(is_gap).filter(|word| !word.is_empty()).collect()
}

/// The same for a name whatever its capitals and spacing.
pub fn name_key(name: &str) -> String {
    name_words(name).join(" ").to_lowercase().nfc().collect()
}

/// Everybody, under no class's name, and then the members of each class.
pub fn by_class(people: &[Person]) -> Vec<(Option<String>, Vec<&Person>)> {
    let mut groups = vec![(None, Vec::from_iter(people))];
    let classes = BTreeSet::from_iter(people.iter().map(|person| &person.class));
    for class in classes.into_iter().filter(|class| !class.is_empty()) {
        let members = people.iter().filter(|person| person.class == *class).collect();
        groups.push((Some(class.clone()), members));
    }
    groups
}

/// Everybody, as the library last had them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct People {
    /// By class, and then by name.
    pub all: Vec<Person>,
    /// Those who were merged into another, or removed.
    pub(super) former: HashMap<PersonId, Option<PersonId>>,
}

impl People {
    pub fn with_id(&self, id: PersonId) -> Option<&Person> {
        self.all.iter().find(|person| person.id == id)
    }

    /// Of namesakes, a typed name means the one who has been here longest.
    pub fn with_name(&self, name: &str) -> Option<&Person> {
        let key = name_key(name);
        let namesakes = self.all.iter().filter(|person| name_key(&person.name) == key);
        namesakes.min_by_key(|person| person.id)
    }

    /// `who` as they are now, after any renaming, merging or removal.
    pub fn update(&self, who: &Who) -> Who {
        let id = match who.id.and_then(|id| self.former.get(&id)) {
            Some(None) => return Who::default(),
            Some(&successor) => successor,
            None => who.id,
        };
        let by_id = id.and_then(|id| self.with_id(id));
        match by_id.or_else(|| self.with_name(&who.name)) {
            Some(person) => person.into(),
            None => who.clone(),
        }
    }
}
