use super::Rating;

macro_rules! techniques {
    ($($variant:ident = $name:literal, $title:literal, $lowest:literal ..= $highest:literal;)+) => {
        named! {
            /// A way of reasoning, roughly from the easiest. It prints and parses as `x-wing`.
            Technique {
                $(#[doc = $title] $variant = $name,)+
            }
        }

        const FACTS: &[(&str, u8, u8)] = &[$(($title, $lowest, $highest)),+];
    };
}

techniques! {
    FullHouse = "full-house", "Full house", 10..=10;
    HiddenSingle = "hidden-single", "Hidden single", 12..=15;
    DirectPointing = "direct-pointing", "Direct pointing", 17..=17;
    DirectClaiming = "direct-claiming", "Direct claiming", 19..=19;
    DirectHiddenPair = "direct-hidden-pair", "Direct hidden pair", 20..=20;
    NakedSingle = "naked-single", "Naked single", 23..=23;
    DirectHiddenTriple = "direct-hidden-triple", "Direct hidden triple", 25..=25;
    Pointing = "pointing", "Pointing", 26..=26;
    Claiming = "claiming", "Claiming", 28..=28;
    NakedPair = "naked-pair", "Naked pair", 30..=30;
    XWing = "x-wing", "X-Wing", 32..=32;
    HiddenPair = "hidden-pair", "Hidden pair", 34..=34;
    NakedTriple = "naked-triple", "Naked triple", 36..=36;
    Swordfish = "swordfish", "Swordfish", 38..=38;
    HiddenTriple = "hidden-triple", "Hidden triple", 40..=40;
    XyWing = "xy-wing", "XY-Wing", 42..=42;
    XyzWing = "xyz-wing", "XYZ-Wing", 44..=44;
    UniqueRectangle = "unique-rectangle", "Unique rectangle", 45..=48;
    UniqueLoop = "unique-loop", "Unique loop", 46..=53;
    NakedQuad = "naked-quad", "Naked quad", 50..=50;
    Jellyfish = "jellyfish", "Jellyfish", 52..=52;
    HiddenQuad = "hidden-quad", "Hidden quad", 54..=54;
    Bug = "bug", "Bivalue universal grave", 56..=62;
    AlignedPair = "aligned-pair", "Aligned pair exclusion", 62..=62;
    XCycle = "x-cycle", "X-cycle", 65..=70;
    YCycle = "y-cycle", "Y-cycle", 65..=76;
    XChain = "x-chain", "X-chain", 66..=72;
    Cycle = "cycle", "Cycle", 70..=82;
    ForcingChain = "forcing-chain", "Forcing chain", 70..=82;
    AlignedTriple = "aligned-triple", "Aligned triple exclusion", 75..=75;
    Nishio = "nishio", "Nishio", 75..=85;
    MultipleChains = "multiple-chains", "Multiple forcing chains", 80..=95;
    DynamicChains = "dynamic-chains", "Dynamic forcing chains", 85..=100;
    DynamicChainsPlus = "dynamic-chains-plus", "Dynamic forcing chains with patterns", 90..=105;
    NestedChains = "nested-chains", "Nested forcing chains", 95..=135;
}

impl Technique {
    /// The name for a heading, such as `X-Wing`.
    pub fn title(self) -> &'static str {
        FACTS[self as usize].0
    }

    pub(crate) fn lowest_rating(self) -> Rating {
        Rating(FACTS[self as usize].1)
    }

    /// For chains, which grow with their length, this is a generous bound.
    pub(crate) fn highest_rating(self) -> Rating {
        Rating(FACTS[self as usize].2)
    }
}
