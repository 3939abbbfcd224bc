//! Telling a player the rules in words. Each `words` here is the sentence of a kind of rule in some language, with `{}`
//! where the rule's payload goes.

use super::{Outline, Payload, Rule, RuleKind, Rules, Values};

impl Rule {
    /// The name that the setter gave it, if any.
    pub(crate) fn own_name(&self) -> Option<&str> {
        self.label.as_ref().map(|label| &label.name[..]).filter(|name| !name.is_empty())
    }

    fn own_sentence(&self) -> Option<&str> {
        self.label.as_ref().map(|label| &label.sentence[..]).filter(|sentence| !sentence.is_empty())
    }

    pub(crate) fn name(&self) -> &str {
        self.own_name().unwrap_or(self.kind.name)
    }

    /// Whether the rule needs a sentence of its own, because its drawing cannot show all that it demands. A letter, its
    /// *tag*, then stands both in its first cell and before that sentence.
    pub(crate) fn is_tagged(&self) -> bool {
        let is_general = matches!(self.kind.values, Values::Pairs) || !matches!(self.payload, Payload::Numbers(_));
        is_general || self.label.is_some()
    }

    /// The setter's sentence, or else that of its kind.
    pub(crate) fn sentence(&self, words: &str, outline: &Outline) -> String {
        match self.own_sentence() {
            Some(sentence) => sentence.to_owned(),
            None => words.replace("{}", &self.payload_text(outline)),
        }
    }

    fn payload_text(&self, outline: &Outline) -> String {
        let joined = |items: &mut dyn Iterator<Item = String>, joint: &str| items.collect::<Vec<_>>().join(joint);
        match (&self.payload, self.kind.values) {
            (Payload::Numbers(values), Values::Pairs) => {
                joined(&mut values.chunks_exact(2).map(|pair| format!("{}-{}", pair[0], pair[1])), " ")
            }
            (Payload::Numbers(values), _) => joined(&mut values.iter().map(usize::to_string), " "),
            (Payload::Equation { coefficients, total }, _) => {
                let term = |(&cell, times): (&usize, &isize)| match times {
                    1 => outline.cell_name(cell),
                    -1 => format!("-{}", outline.cell_name(cell)),
                    _ => format!("{times}×{}", outline.cell_name(cell)),
                };
                let sum = joined(&mut self.cells.iter().zip(coefficients).map(term), " + ");
                format!("{} = {total}", sum.replace("+ -", "- "))
            }
            (Payload::Pattern(pattern), _) => pattern.to_string(),
            (Payload::Automaton(_), _) => String::new(),
            (Payload::Rules(rules), _) => joined(&mut rules.iter().map(|it| format!("[{}]", it.listing(outline))), " "),
        }
    }

    /// The rule in brief, such as `cage 10: r1c1 r1c2`. This is the same in every language.
    pub(crate) fn listing(&self, outline: &Outline) -> String {
        let size = outline.sides().into_iter().max().unwrap_or(0);
        let is_usual = matches!(self.kind.values, Values::Optional(usual) if usual(size) == self.value());
        let payload = if is_usual { String::new() } else { self.payload_text(outline) };
        if matches!(self.payload, Payload::Equation { .. } | Payload::Rules(_)) {
            return format!("{}: {payload}", self.name());
        }
        let part = |cells: &[usize]| cells.iter().map(|&cell| outline.cell_name(cell)).collect::<Vec<_>>().join(" ");
        let parts: Vec<_> = self.each_part().map(part).collect();
        format!("{}: {}", format!("{} {payload}", self.name()).trim_end(), parts.join(" / "))
    }
}

impl Rules {
    /// Each tag, with its rules. Rules that have the same sentence share a tag.
    pub(crate) fn tagged(&self) -> Vec<(String, Vec<&Rule>)> {
        let mut groups: Vec<(String, Vec<&Rule>)> = Vec::new();
        for rule in self.list.iter().filter(|rule| rule.is_tagged() && !rule.is_inferred) {
            let is_alike = |other: &Rule| {
                let names_cells = matches!(rule.payload, Payload::Equation { .. });
                (other.kind, &other.label) == (rule.kind, &rule.label)
                    && (rule.own_sentence().is_some() || (other.payload == rule.payload && !names_cells))
            };
            match groups.iter().position(|(_, rules)| is_alike(rules[0])) {
                Some(at) => groups[at].1.push(rule),
                None => {
                    let (round, letter) = (groups.len() / 26, char::from(b'a' + (groups.len() % 26) as u8));
                    groups.push((if round == 0 { letter.into() } else { format!("{letter}{round}") }, vec![rule]));
                }
            }
        }
        groups
    }

    /// The sentences for a player: one for each kind of rule, and then one for each tag. `either` joins the different
    /// values that rules of one kind have, as in "3 or 4".
    pub(crate) fn sentences(
        &self,
        words: &dyn Fn(&RuleKind) -> &'static str,
        either: &dyn Fn(Vec<String>) -> String,
    ) -> Vec<String> {
        let told = self.list.iter().filter(|rule| rule.own_sentence().is_none()).flat_map(Rule::with_all_inner);
        let usual: Vec<&Rule> = told.filter(|rule| !rule.is_tagged()).collect();
        let mut sentences = Vec::new();
        let mut kinds = Vec::new();
        for kind in usual.iter().map(|rule| rule.kind) {
            if !kinds.contains(&kind) {
                kinds.push(kind);
                let values: std::collections::BTreeSet<_> =
                    usual.iter().filter(|rule| rule.kind == kind).map(|rule| rule.value()).collect();
                sentences.push(words(kind).replace("{}", &either(values.iter().map(usize::to_string).collect())));
            }
        }
        for (tag, rules) in self.tagged() {
            let name = rules[0].own_name().map_or(String::new(), |name| format!("{name}: "));
            sentences.push(format!("({tag}) {name}{}", rules[0].sentence(words(rules[0].kind), &self.outline())));
        }
        sentences
    }
}
