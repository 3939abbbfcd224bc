//! The list of techniques. Each has a name, a title, and its lowest and highest rating in tenths.

use super::Rating;

macro_rules! techniques {
    ($($variant:ident = $name:literal, $title:literal, $lowest:literal ..= $highest:literal;)+) => {
        named! {
            /// A way of reasoning. Sudoku Explainer's come first and then the others, each roughly from the easiest.
            /// It prints and parses as `x-wing`.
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

    // Techniques that players use and Sudoku Explainer lacks.
    LastCell = "last-cell", "Last cell of a sum", 15..=15;
    AllowedDigits = "allowed-digits", "Allowed digits", 16..=16;
    Combinations = "combinations", "Combinations", 20..=20;
    Bounds = "bounds", "Bounds", 20..=20;
    PairRule = "pair-rule", "Pair rule", 20..=20;
    Innie = "innie", "Innie", 25..=25;
    Outie = "outie", "Outie", 25..=25;
    LockedPair = "locked-pair", "Locked pair", 26..=26;
    NeededDigit = "needed-digit", "Needed digit", 30..=30;
    Arrangements = "arrangements", "Arrangements", 32..=32;
    LockedTriple = "locked-triple", "Locked triple", 35..=35;
    InniesAndOuties = "innies-and-outies", "Innies and outies", 38..=38;
    Leftovers = "leftovers", "Law of leftovers", 38..=38;
    RemotePair = "remote-pair", "Remote pair", 40..=40;
    BugPlusOne = "bug-plus-one", "BUG+1", 40..=40;
    Skyscraper = "skyscraper", "Skyscraper", 40..=40;
    TwoStringKite = "two-string-kite", "Two-string kite", 41..=41;
    TurbotFish = "turbot-fish", "Turbot fish", 42..=42;
    EmptyRectangle = "empty-rectangle", "Empty rectangle", 42..=42;
    WWing = "w-wing", "W-Wing", 44..=44;
    UniqueRectangle1 = "unique-rectangle-1", "Unique rectangle, type 1", 45..=45;
    UniqueRectangle2 = "unique-rectangle-2", "Unique rectangle, type 2", 45..=45;
    UniqueRectangle3 = "unique-rectangle-3", "Unique rectangle, type 3", 46..=46;
    UniqueRectangle4 = "unique-rectangle-4", "Unique rectangle, type 4", 45..=45;
    UniqueRectangle5 = "unique-rectangle-5", "Unique rectangle, type 5", 46..=46;
    UniqueRectangle6 = "unique-rectangle-6", "Unique rectangle, type 6", 46..=46;
    HiddenRectangle = "hidden-rectangle", "Hidden rectangle", 47..=47;
    FinnedXWing = "finned-x-wing", "Finned X-Wing", 55..=55;
    SashimiXWing = "sashimi-x-wing", "Sashimi X-Wing", 56..=56;
    FinnedSwordfish = "finned-swordfish", "Finned swordfish", 58..=58;
    SashimiSwordfish = "sashimi-swordfish", "Sashimi swordfish", 59..=59;
    FinnedJellyfish = "finned-jellyfish", "Finned jellyfish", 62..=62;
    SashimiJellyfish = "sashimi-jellyfish", "Sashimi jellyfish", 63..=63;
    XyChain = "xy-chain", "XY-chain", 68..=68;
    Aic = "aic", "Alternating inference chain", 70..=70;
    DiscontinuousLoop = "discontinuous-loop", "Discontinuous loop", 70..=70;
    ContinuousLoop = "continuous-loop", "Continuous loop", 70..=70;
    GroupedAic = "grouped-aic", "Grouped alternating inference chain", 72..=72;
    GroupedDiscontinuousLoop = "grouped-discontinuous-loop", "Grouped discontinuous loop", 72..=72;
    GroupedContinuousLoop = "grouped-continuous-loop", "Grouped continuous loop", 72..=72;
    AlsXz = "als-xz", "ALS-XZ", 73..=73;
    AlsXyWing = "als-xy-wing", "ALS-XY-Wing", 74..=74;
    AlsChain = "als-chain", "ALS chain", 74..=74;
    WhatIf = "what-if", "What-if", 85..=85;
    TrialAndError = "trial-and-error", "Trial and error", 200..=200;
    Revealed = "revealed", "Revealed digit", 200..=200;
}

impl Technique {
    /// The name for a heading, such as `X-Wing`.
    pub fn title(self) -> &'static str {
        FACTS[self as usize].0
    }

    /// Whether Sudoku Explainer has the technique.
    pub(crate) fn is_in_sudoku_explainer(self) -> bool {
        self <= Self::NestedChains
    }

    pub(super) fn is_fish(self) -> bool {
        matches!(self, Self::XWing | Self::Swordfish | Self::Jellyfish)
            || (Self::FinnedXWing..=Self::SashimiJellyfish).contains(&self)
    }

    /// Whether the technique needs a clue such as a cage or a line, and not just cells that must differ.
    pub(crate) fn reads_clues(self) -> bool {
        (Self::LastCell..=Self::Outie).contains(&self)
            || matches!(self, Self::NeededDigit | Self::Arrangements | Self::InniesAndOuties)
    }

    pub(crate) fn needs_uniqueness(self) -> bool {
        matches!(self, Self::UniqueRectangle | Self::UniqueLoop | Self::Bug | Self::BugPlusOne)
            || (Self::UniqueRectangle1..=Self::HiddenRectangle).contains(&self)
    }

    pub(crate) fn lowest_rating(self) -> Rating {
        Rating(FACTS[self as usize].1)
    }

    /// A chain's rating grows with its length, so for chains this is a generous bound.
    pub(crate) fn highest_rating(self) -> Rating {
        Rating(FACTS[self as usize].2)
    }
}
