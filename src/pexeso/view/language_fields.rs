//! The row in which the languages of a set's two columns are chosen.

use crate::pexeso::sets::ColumnLanguages;
use crate::sound::SpokenLanguage;
use crate::ui::Form;

pub fn show(form: &mut Form<'_, '_>, languages: &mut ColumnLanguages) {
    let mut options = vec![(None, tr!("pexeso-usual-voice"))];
    for language in SpokenLanguage::all() {
        options.push((Some(language), language.own_name().to_owned()));
    }
    let ColumnLanguages([question, answer]) = languages;
    form.row(&tr!("pexeso-languages"));
    form.drop_down(&options, question);
    form.words("↔");
    form.drop_down(&options, answer);
}
