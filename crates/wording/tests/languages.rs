use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use wording::Language;

fn arguments(pattern: &Pattern<&str>, found: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let inline = match element {
            PatternElement::TextElement { .. } => continue,
            PatternElement::Placeable { expression: Expression::Inline(inline) } => inline,
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                variants.iter().for_each(|variant| arguments(&variant.value, found));
                selector
            }
        };
        if let InlineExpression::VariableReference { id } = inline {
            found.insert(id.name.to_owned());
        }
    }
}

fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let (source, mut messages) = (language.source(), BTreeMap::new());
    for entry in fluent_syntax::parser::parse(source.as_str())
        .unwrap_or_else(|(_, errors)| panic!("{language:?}: {errors:?}"))
        .body
    {
        if let Entry::Message(message) = entry {
            let mut found = BTreeSet::new();
            arguments(&message.value.unwrap(), &mut found);
            assert!(messages.insert(message.id.name.to_owned(), found).is_none(), "{} is there twice", message.id.name);
        }
    }
    messages
}

#[test]
fn the_three_languages_have_the_same_messages_and_arguments() {
    let english = messages(Language::English);
    assert!(english.len() > 600);
    for language in [Language::Spanish, Language::German] {
        let other = messages(language);
        let differing: Vec<_> =
            english.keys().chain(other.keys()).filter(|&key| english.get(key) != other.get(key)).collect();
        assert!(differing.is_empty(), "{language:?}: {differing:?}");
    }
}

#[test]
fn the_systems_language_is_the_default() {
    let among = |locales: &[&str]| Language::among(locales.iter().map(|&locale| locale.to_owned()));
    assert_eq!(
        [among(&["de_AT.UTF-8"]), among(&["fr-FR", "es-MX"]), among(&["C"]), among(&[])],
        [Language::German, Language::Spanish, Language::English, Language::English]
    );
}
