// A lesson for each technique: the terms that it uses, the pattern and why it works, and how to spot it.
// The Chinese is translated by a language model.

type Words = [en: string, zh: string];

interface Lesson {
  en: string[];
  zh: string[];
}

function join(...parts: Words[]): Words {
  return [parts.map(([en]) => en).join(" "), parts.map(([, zh]) => zh).join("")];
}

/** Each term with its meaning. A meaning uses only the terms above it. */
const TERMS: [RegExp, ...Words][] = [
  [/candidate/, "A candidate is a digit that may still go in a cell.", "候选数是一格中仍有可能填入的数字。"],
  [
    /\bsees?\b/,
    "Two cells see each other if they cannot hold the same digit, as when they share a row, column or box.",
    "两格若不能填相同的数字，例如同行、同列或同宫，就说它们互相看得到。",
  ],
  [
    /strong link/,
    "Two candidates have a strong link if at least one is true: a cell’s last two digits, or a digit’s last two places in a row, column or box. They have a weak link if they clash, so that at most one is true.",
    "两个候选数至少一个为真，就构成强链，例如一格仅剩的两个数，或一个数在某行、列或宫中仅剩的两个位置。两者互相冲突、至多一个为真，就构成弱链。",
  ],
  [
    /almost locked set/,
    "An almost locked set is some cells of one row, column or box that have one digit more than there are cells. If it loses one digit, it must hold all the others.",
    "待定数组是同一行、列或宫中的几格，其候选数的种类比格数多一个。去掉任何一个数，其余的数就都要填入。",
  ],
  [
    /\bcage/,
    "The digits in a cage add up to the number in its corner, and none may repeat.",
    "杀手笼内的数字互不相同，总和等于角上的数。",
  ],
];

/** A lesson opens with the meanings of the terms that it uses, if there are any. */
function lesson(...paragraphs: Words[]): Lesson {
  const meanings: Words[] = [];
  for (const [term, ...meaning] of TERMS.toReversed()) {
    if ([...meanings, ...paragraphs].some(([en]) => term.test(en))) meanings.unshift(meaning);
  }
  const all = meanings.length > 0 ? [join(...meanings), ...paragraphs] : paragraphs;
  return { en: all.map(([en]) => en), zh: all.map(([, zh]) => zh) };
}

type Size = 2 | 3 | 4;

const NUMBERS: Record<Size, Words> = { 2: ["two", "两"], 3: ["three", "三"], 4: ["four", "四"] };

function nakedSet(size: Size, isLocked = false): Lesson {
  const [en, zh] = NUMBERS[size];
  const parts: Words[] = [
    [
      `In one row, column or box, ${en} cells have only ${en} different candidates between them. Each cell needs a digit of its own, so they use up all ${en}, and the other cells there lose those digits.`,
      `在同一行、列或宫中，${zh}格合起来只有${zh}种候选数。每格各要一个不同的数，正好把它们用完，所以其中的其他格都要删去这些数。`,
    ],
  ];
  if (isLocked) {
    parts.push([
      "Here the cells share both a box and a row or column, so they clear both at once.",
      "这里的几格既同宫，又同行或同列，所以两处可以一起删。",
    ]);
  }
  const spot: Words =
    size === 2
      ? ["Look for two cells with the very same two candidates.", "寻找候选数完全相同、且都只有两个的两格。"]
      : [
          `Start from a cell with few candidates, and look for others that keep the total within ${en} digits. No cell needs to have all ${en}.`,
          `从候选数少的格入手，再找其他格，使合起来不超过${zh}种数。每格不必含有全部${zh}个数。`,
        ];
  return lesson(join(...parts), spot);
}

function hiddenSet(size: Size): Lesson {
  const [en, zh] = NUMBERS[size];
  return lesson(
    [
      `In one row, column or box, ${en} digits can go only in the same ${en} cells. Each digit needs a cell of its own, so they fill all ${en}, and those cells lose every other candidate.`,
      `在同一行、列或宫中，${zh}个数字只能填在同样的${zh}格里。每个数各要一格，正好把它们占满，所以这些格的其他候选数都要删去。`,
    ],
    [
      `Count the places of each missing digit, and compare the digits that have at most ${en}.`,
      `数一数每个缺少的数字有几个位置，再比较位置不超过${zh}个的那些数。`,
    ],
  );
}

const SWAP_LINES: Words = ["Rows and columns may swap roles.", "行与列可以互换。"];

function fish(size: Size): Lesson {
  const [en, zh] = NUMBERS[size];
  return lesson(
    [
      `In ${en} rows, a digit can go only in the same ${en} columns. Each row needs the digit, and no two can have it in the same column, so these rows supply it to all ${en} columns. The other cells of those columns lose it.`,
      `某个数字在${zh}行中都只能填在同样的${zh}列上。每行都要有这个数，又不能同列，所以这${zh}列的这个数都出自这${zh}行，各列的其他格都要删去它。`,
    ],
    join(
      [
        `Take one digit at a time. Find the rows where it has at most ${en} places, and check whether those line up.`,
        `一次只看一个数字。找出它的位置不超过${zh}个的行，看这些位置是否对齐。`,
      ],
      SWAP_LINES,
    ),
  );
}

function finnedFish(size: Size, isSashimi = false): Lesson {
  const [en, zh] = NUMBERS[size];
  const spot: Words[] = [
    [
      "Take one digit at a time. Look for rows whose places would line up but for a few in one box, and then look for the removal in that box.",
      "一次只看一个数字。寻找除了某一宫中的少数位置以外都能对齐的几行，再到那一宫里找可删的数。",
    ],
    SWAP_LINES,
  ];
  if (isSashimi) {
    spot.push([
      "“Sashimi” means that one of the rows has just one place apart from the fin.",
      "“退化”是指其中一行除鱼鳍外只有一个位置。",
    ]);
  }
  return lesson(
    [
      `In ${en} rows, a digit can go only in the same ${en} columns, apart from some extra places called the fin. Either the fin holds the digit, or these rows supply it to all ${en} columns. Both cases rule it out of any other cell of those columns that sees the whole fin.`,
      `某个数字在${zh}行中都只能填在同样的${zh}列上，只是多出少数位置，称为鱼鳍。要么鱼鳍中有这个数，要么这${zh}列的这个数都出自这${zh}行。无论哪种情况，各列中能看到整个鱼鳍的其他格都要删去它。`,
    ],
    join(...spot),
  );
}

function twoPairs(shape: Words): Lesson {
  return lesson(
    join(shape, [
      "Those two cannot both hold the digit, so at least one of the two far ends does. Any cell that sees both far ends loses it.",
      "这两格不能都是这个数，所以两个远端至少有一个是它。同时看到两个远端的格都要删去它。",
    ]),
    [
      "Take one digit at a time. Mark each row, column and box where it has just two places, and look for two such pairs whose ends see each other.",
      "一次只看一个数字。标出它只有两个位置的行、列和宫，再找有一端互相看得到的两对。",
    ],
  );
}

const RECTANGLE: Words = [
  "Take four empty cells in two rows, two columns and two boxes. If they ended up with just two digits, say 1 and 2, those could swap, and the puzzle would have two solutions. It has only one, so some corner must hold another digit.",
  "取位于两行、两列、两宫的四个空格。如果它们最后只填两种数，比如 1 和 2，这两个数就可以互换，题目将有两个解。题目只有一个解，所以必有一角要填别的数。",
];

/** It takes two paragraphs to state, so the way to spot it ends the second. */
function rectangle(type: Words): Lesson {
  return lesson(
    RECTANGLE,
    join(type, [
      "To spot it, start from a cell with two candidates, and look for the same two along its row and column.",
      "寻找时，从只有两个候选数的格入手，沿它的行和列找同样的两个数。",
    ]),
  );
}

const CHAIN: Words = [
  "A chain takes strong and weak links in turn, and begins and ends with a strong one. If its first candidate is false, the next is true, the next false, and so on to the last, which is true. So at least one end is true, and whatever clashes with both ends is false.",
  "链由强链和弱链交替组成，首尾都是强链。若第一个候选数为假，下一个就为真，再下一个为假，如此直到最后一个为真。所以两端至少一个为真，与两端都冲突的候选数为假。",
];

const FOLLOW: Words = [
  "To find one, start at a strong link, suppose that one end is false, and follow what that forces.",
  "寻找时，从一条强链入手，假设一端为假，再顺着推下去。",
];

const OPEN: Words = [
  "This kind may change from digit to digit and from cell to cell as it goes.",
  "这种链在途中既可以换数字，也可以换格。",
];

const DISCONTINUOUS: Words = [
  "Here the chain closes on one candidate. Either that clashes with both ends and is removed, or it is itself both ends and is placed.",
  "这里的链收拢于一个候选数：它要么与两端都冲突而被删去，要么本身就是两端而被填入。",
];

const CONTINUOUS: Words = [
  "Here the ends clash with each other too, which closes a loop. Every weak link then has one true end, so whatever clashes with both ends of any weak link is false.",
  "这里的两端也互相冲突，于是连成一个环。这时每条弱链都恰有一端为真，所以与任何一条弱链的两端都冲突的候选数为假。",
];

const GROUPED: Words = [
  "“Grouped” means that several places of a digit may act as one candidate, which is true if any of them is. A link may also pass through a few cells that have just one digit to spare.",
  "“区块”是指一个数字的几个位置可以合起来当作一个候选数，其中任何一个为真，它就为真。链也可以穿过候选数只比格数多一个的几格。",
];

function chain(...shape: Words[]): Lesson {
  return lesson(CHAIN, join(...shape, FOLLOW));
}

function setChain([en, zh]: Words): Lesson {
  return lesson(
    [
      `Take ${en} almost locked sets, one after another. Neighbours share a linking digit whose places in one all see its places in the other, so only one of them can hold it. The first and last sets share another digit, say 9. If the first has no 9, it holds its linking digit, so the next set loses that and holds all its others, until the last holds the 9. Any cell that sees every 9 in both end sets loses it.`,
      `把${zh}待定数组排成一串。相邻两组共有一个连接数，它在两组中的位置全都互相看得到，所以只有一组能填它。首尾两组还共有另一个数，比如 9。若第一组没有 9，就要填连接数，下一组便失去它而填入其余所有的数，直到最后一组填入 9。能看到首尾两组中所有 9 的格都要删去 9。`,
    ],
    [
      "Start small: a cell with two candidates is such a set, and so are two cells of a box with three. If the sets link up into a ring, each also holds all its digits that are not links, which removes more.",
      "从小的入手：有两个候选数的一格就是待定数组，同宫中共有三种候选数的两格也是。如果各组连成环，每组中连接数以外的数也都必须填入，可以删去更多。",
    ],
  );
}

const ASSUME: Words = [
  "Try this only when simpler techniques fail. Start where there are few choices.",
  "只在更简单的技巧都无效时才用它。从选择少的地方入手。",
];

function dynamicChains(...more: Words[]): Lesson {
  return lesson(
    join(
      [
        "Suppose that a candidate is true, or false, and follow what that forces. Keep every result on the way, so that several together can force the next. An assumption that leads to a contradiction is wrong, and a result that follows in every possible case is true.",
        "假设某个候选数为真或为假，再顺着推下去。沿途的结论都保留，几个结论可以合起来推出下一个。导致矛盾的假设是错的，而每种情况都能推出的结论是对的。",
      ],
      ...more,
    ),
    ASSUME,
  );
}

function total(use: Words): Lesson {
  return lesson(
    join(
      [
        "Every row, column and box has the same total: 45 in a 9×9 grid, and 21 in a 6×6 one.",
        "每行、每列、每宫的总和都相同：9×9 盘面是 45，6×6 盘面是 21。",
      ],
      use,
    ),
    [
      "Look for a box, or a few neighbouring rows or columns, whose border nearly follows the cages.",
      "寻找边界与杀手笼几乎吻合的一宫，或相邻的几行、几列。",
    ],
  );
}

export const TEXTS: Record<string, Lesson> = {
  "full-house": lesson(
    [
      "A row, column or box has just one empty cell. It must hold every digit once, so the missing digit goes there.",
      "某行、列或宫只剩一个空格。其中每个数字都要出现一次，所以缺少的那个数就填在这里。",
    ],
    [
      "After each digit that you place, glance along its row, column and box for a last gap.",
      "每填一个数，就看看它所在的行、列和宫是否只剩一个空格。",
    ],
  ),
  "hidden-single": lesson(
    [
      "In a row, column or box, a digit has just one place left. It must appear there somewhere, so it goes in that cell.",
      "某个数字在一行、列或宫中只剩一个位置。它必须在其中出现，所以就填在这一格。",
    ],
    [
      "Pick a digit that is already common in the grid. Cross out the rows and columns that have it, and look for a box with one free cell left.",
      "选一个盘面上已经较多的数字，划去已有它的行和列，再找只剩一个可填格的宫。",
    ],
  ),
  "naked-single": lesson(
    [
      "A cell has just one candidate left, because every other digit is in its row, column or box, or has been ruled out. So that one goes there.",
      "某格只剩一个候选数，因为其他数字都已在它的行、列或宫中出现，或已被排除。所以就填它。",
    ],
    [
      "Try the cells where a crowded row meets a crowded column, and count through the digits.",
      "在较满的行与较满的列相交处，把数字逐个数一遍。",
    ],
  ),
  pointing: lesson(
    [
      "In a box, all the places for a digit lie in one row or column. Whichever of them holds it, that line gets its digit inside the box, so the rest of the line loses it. Under extra rules, so does any cell that sees all those places.",
      "某个数字在一宫中的位置都在同一行或同一列上。无论填在哪里，这条线的这个数都在该宫内，所以线上的其他格都要删去它。有附加规则时，能看到所有这些位置的格也一样。",
    ],
    [
      "When a digit has two or three places in a box, check whether they line up, and follow the line out of the box.",
      "当一个数字在宫中有两三个位置时，看它们是否成一线，再沿线看到宫外。",
    ],
  ),
  claiming: lesson(
    [
      "In a row or column, all the places for a digit lie in one box. Whichever of them holds it, the box gets its digit on that line, so the rest of the box loses it. Under extra rules, so does any cell that sees all those places, and the line may be a diagonal.",
      "某个数字在一行或一列中的位置都在同一宫内。无论填在哪里，该宫的这个数都在这条线上，所以宫内的其他格都要删去它。有附加规则时，能看到所有这些位置的格也一样，这条线也可以是对角线。",
    ],
    [
      "Go along a line for each digit that it lacks, and check whether the places stay within one box.",
      "对一条线上缺少的每个数字，看它的位置是否都在同一宫内。",
    ],
  ),

  "naked-pair": nakedSet(2),
  "naked-triple": nakedSet(3),
  "naked-quad": nakedSet(4),
  "locked-pair": nakedSet(2, true),
  "locked-triple": nakedSet(3, true),
  "hidden-pair": hiddenSet(2),
  "hidden-triple": hiddenSet(3),
  "hidden-quad": hiddenSet(4),

  "x-wing": fish(2),
  swordfish: fish(3),
  jellyfish: fish(4),
  "finned-x-wing": finnedFish(2),
  "finned-swordfish": finnedFish(3),
  "finned-jellyfish": finnedFish(4),
  "sashimi-x-wing": finnedFish(2, true),
  "sashimi-swordfish": finnedFish(3, true),
  "sashimi-jellyfish": finnedFish(4, true),

  skyscraper: twoPairs([
    "A digit has just two places in each of two rows, or of two columns. One place of each pair lies in the same crossing line.",
    "某个数字在两行（或两列）中各只有两个位置。两对位置各有一端在同一条与之相交的线上。",
  ]),
  "two-string-kite": twoPairs([
    "A digit has just two places in a row, and just two in a column. One place of each pair lies in the same box.",
    "某个数字在一行和一列中各只有两个位置。两对位置各有一端在同一宫内。",
  ]),
  "turbot-fish": twoPairs([
    "A digit has just two places in one row, column or box, and just two in another. Usually one of these is a box. A place of one pair sees a place of the other.",
    "某个数字在两处（行、列或宫）各只有两个位置，其中一处通常是宫。两对位置各有一端互相看得到。",
  ]),
  "empty-rectangle": lesson(
    [
      "In a box, a digit fits only along one row and one column. In a column outside the box it has just two places, one of them on that row. If that place holds the digit, the box must have it in the box’s column. If not, the other place holds it. So a cell of the box’s column that sees the other place loses the digit.",
      "某个数字在一宫中只分布在一行和一列上。它在宫外的另一列中只有两个位置，其中一个就在这一行上。若这个位置是它，宫内的它就只能在宫的那一列上；否则另一个位置是它。所以宫的那一列上能看到另一个位置的格要删去它。",
    ],
    join(
      [
        "Look for a box where a digit’s places form an L, a T or a cross, and follow each arm outwards.",
        "寻找某个数字的位置呈 L 形、T 形或十字形的宫，再沿两臂向外看。",
      ],
      SWAP_LINES,
    ),
  ),

  "xy-wing": lesson(
    [
      "One cell, the pivot, has two candidates, say 1 and 2. It sees a cell with just 1 and 3, and another with just 2 and 3. Whichever digit the pivot takes, one of those two must be 3. Any cell that sees both of them loses its 3.",
      "作为支点的一格有两个候选数，比如 1 和 2。它能看到只有 1、3 的一格和只有 2、3 的一格。无论支点填什么，后两格中必有一格是 3。同时看到这两格的格都要删去 3。",
    ],
    [
      "Look among the cells with two candidates for three that have three digits between them, each in a different pair.",
      "在只有两个候选数的格中，寻找合起来只有三种数、且组合各不相同的三格。",
    ],
  ),
  "xyz-wing": lesson(
    [
      "One cell, the pivot, has three candidates, say 1, 2 and 3. It sees a cell with just 1 and 3, and another with just 2 and 3. Either the pivot is 3, or it makes one of those two 3. Any cell that sees all three loses its 3.",
      "作为支点的一格有三个候选数，比如 1、2 和 3。它能看到只有 1、3 的一格和只有 2、3 的一格。要么支点是 3，要么它使后两格之一是 3。同时看到这三格的格都要删去 3。",
    ],
    [
      "From a cell with three candidates, look for one partner in its box and the other along its row or column.",
      "从有三个候选数的格入手，在它的宫中找一格，再沿它的行或列找另一格。",
    ],
  ),
  "w-wing": lesson(
    [
      "Two cells have the same two candidates, say 1 and 2. In some row, column or box the 2 has just two places, and each cell sees one of them. If both cells were 2, no place would be left for it there. So at least one is 1, and any cell that sees both loses its 1.",
      "两格有相同的两个候选数，比如 1 和 2。2 在某行、列或宫中只有两个位置，两格各看到其中一个。若两格都是 2，那里的 2 就无处可填。所以至少一格是 1，同时看到这两格的格都要删去 1。",
    ],
    [
      "Find two such cells that do not see each other, and try each of their digits as the link.",
      "找到互相看不到的这样两格，再分别用两个数尝试连接。",
    ],
  ),
  "remote-pair": lesson(
    [
      "Four, six or more cells have the same two candidates, and each sees the next. The two digits must take turns along them. With an even number of cells the ends differ, so any cell that sees both ends loses both digits.",
      "四格、六格或更多的格有相同的两个候选数，相邻两格互相看得到。这两个数必须沿途交替出现。格数为偶数时两端不同，所以同时看到两端的格要删去这两个数。",
    ],
    [
      "When one pair turns up again and again, give its cells two colours in turn, and look for a cell that sees both colours.",
      "当同一对候选数反复出现时，给这些格交替涂上两种颜色，再找同时看到两种颜色的格。",
    ],
  ),

  "unique-rectangle-1": rectangle([
    "Here three corners have only 1 and 2. The fourth must then hold another digit, so it loses both.",
    "这里三个角都只有 1 和 2。第四个角必须填别的数，所以要删去这两个数。",
  ]),
  "unique-rectangle-2": rectangle([
    "Here two corners on one side have the same extra candidate, say 3, and there are no other extras. One of them must be 3, so any cell that sees both loses its 3.",
    "这里同一边的两个角多出同一个候选数，比如 3，此外没有多余的数。其中必有一角是 3，所以同时看到它们的格都要删去 3。",
  ]),
  "unique-rectangle-3": rectangle([
    "Here only two corners on one side have extra candidates, say 3 and 4, so one of them holds 3 or 4. If another cell in their line or box has just 3 and 4, both digits are used up, and the other cells there lose them. Larger groups of cells work alike.",
    "这里只有同一边的两个角有多余的候选数，比如 3 和 4，所以必有一角是 3 或 4。若它们所在的线或宫中另有一格只有 3 和 4，这两个数就被用完，其中的其他格都要删去它们。更多的格组成数组时同理。",
  ]),
  "unique-rectangle-4": rectangle([
    "Here only two corners on one side have extra candidates, and they are the only places for the 1 in their line or box. One is 1, so the other must hold an extra, and both lose the 2.",
    "这里只有同一边的两个角有多余的候选数，而它们又是 1 在所在的线或宫中仅有的位置。一角是 1，另一角就必须填多余的数，所以两角都要删去 2。",
  ]),
  "unique-rectangle-5": rectangle([
    "Here two opposite corners, or three corners, have the same extra candidate, say 3, and there are no other extras. One of them must be 3, so any cell that sees them all loses its 3.",
    "这里相对的两个角或三个角多出同一个候选数，比如 3，此外没有多余的数。其中必有一角是 3，所以同时看到它们的格都要删去 3。",
  ]),
  "unique-rectangle-6": rectangle([
    "Here two opposite corners have only 1 and 2, and in both rows and both columns the 1 fits only the corners. A 1 in either of the other two would force 1 and 2 into all four, so those two lose the 1.",
    "这里相对的两个角只有 1 和 2，而 1 在这两行两列中都只能填在角上。另外两角只要有一个是 1，四个角就都只能是 1 和 2，所以那两角都要删去 1。",
  ]),
  "hidden-rectangle": rectangle([
    "Here one corner has only 1 and 2. In the row and the column of the opposite corner, the 1 fits only the corners. A 2 in that opposite corner would force 1 and 2 into all four, so it loses the 2.",
    "这里一个角只有 1 和 2，而在对角所在的行和列中，1 都只能填在角上。对角若是 2，四个角就都只能是 1 和 2，所以对角要删去 2。",
  ]),
  "bug-plus-one": lesson(
    [
      "Suppose that every empty cell had two candidates, and every missing digit two places in each row, column and box. The candidates that one solution left over would then make a second. Such a grid is called a BUG. The puzzle has just one solution, so if a single candidate keeps it from being a BUG, that candidate is true.",
      "假如每个空格都有两个候选数，每个缺少的数字在每行、列、宫中都有两个位置，那么一个解用剩的候选数就会构成第二个解。这样的盘面叫作全双值坟墓。题目只有一个解，所以若盘面只比它多一个候选数，这个候选数就为真。",
    ],
    [
      "Late in a puzzle, look for one cell with three candidates when all others have two. Its digit is the one with three places in its row, column and box.",
      "在解题后期，留意是否只有一格有三个候选数，其余都是两个。该格要填的，就是在它的行、列、宫中都有三个位置的那个数。",
    ],
  ),

  "x-chain": chain([
    "An X-chain keeps to one digit, so any cell that sees both ends loses that digit.",
    "X链只用一个数字，所以同时看到两端的格都要删去这个数。",
  ]),
  "xy-chain": chain([
    "In an XY-chain every cell has two candidates, and shares one with the next cell, which it sees. Both ends are the same digit, and any cell that sees both loses it.",
    "XY链的每一格都有两个候选数，并与它看到的下一格共有其中一个。两端是同一个数字，同时看到两端的格都要删去它。",
  ]),
  aic: chain(OPEN),
  "discontinuous-loop": chain(DISCONTINUOUS),
  "continuous-loop": chain(CONTINUOUS),
  "grouped-aic": chain(OPEN, GROUPED),
  "grouped-discontinuous-loop": chain(DISCONTINUOUS, GROUPED),
  "grouped-continuous-loop": chain(CONTINUOUS, GROUPED),
  "als-xz": setChain(["two", "两个"]),
  "als-xy-wing": setChain(["three", "三个"]),
  "als-chain": setChain(["four or more", "四个或更多"]),

  nishio: lesson(
    [
      "Suppose that a digit goes in a cell, and follow that digit alone. Cross it out of the cells that see this one, place it wherever a row, column or box has one place left, and go on. If it then has no place somewhere, or must appear twice, the first cell loses that candidate.",
      "假设某个数字填在某格，然后只追踪这个数字：从看到该格的格中划去它，哪一行、列或宫只剩一个位置就填入，如此继续。若它在某处无处可填，或必须出现两次，最初那格就要删去这个候选数。",
    ],
    ASSUME,
  ),
  "multiple-chains": lesson(
    [
      "Take all the candidates of one cell, or all the places of a digit in one row, column or box. Suppose each in turn, and follow a chain in which each result forces the next. One of the cases must be right, so a result that all of them reach is true.",
      "取一格的全部候选数，或一个数字在某行、列或宫中的全部位置。逐一假设，每次沿一条链由一个结论推出下一个。必有一种情况成立，所以每种情况都能推出的结论是对的。",
    ],
    ASSUME,
  ),
  "dynamic-chains": dynamicChains(),
  "dynamic-chains-plus": dynamicChains([
    "Here a step on the way may also be a simple pattern, such as two cells that use up two digits.",
    "这里途中的一步还可以是简单的结构，例如两格占用两个数的数对。",
  ]),
  "nested-chains": dynamicChains([
    "Here a step on the way may be a whole chain, with an assumption of its own inside the first.",
    "这里途中的一步可以是一整条链，即在假设之中再作假设。",
  ]),
  "what-if": lesson(
    [
      "Suppose that a candidate is true, and take the easy steps that follow. If they leave a cell with no digit, a digit with no place, or a clue that cannot be met, the candidate is false.",
      "假设某个候选数为真，再做随之而来的简单推理。若某格无数可填、某数无处可填，或某个提示无法满足，这个候选数就为假。",
    ],
    ASSUME,
  ),
  revealed: lesson(
    [
      "This is not a technique. The hint found no short line of reasoning from here, so it took one digit from the solution: the one after which simple steps get furthest.",
      "这不是一种技巧。提示在此找不到简短的推理，于是从答案中取了一个数字：填入它之后，简单的步骤能走得最远。",
    ],
    ["Enter the digit, and go on from there.", "填入这个数，再继续推理。"],
  ),

  "last-cell": lesson(
    [
      "A sum, such as a cage or an arrow, has just one empty cell, so only one digit can make it come out right.",
      "杀手笼或箭头等和值提示只剩一个空格，只有一个数字能使它成立。",
    ],
    [
      "Whenever you fill a cell of a sum, check whether just one is left.",
      "每填入和值提示中的一格，就看看是否只剩一格。",
    ],
  ),
  "allowed-digits": lesson(
    [
      "Some clues rule digits out of a cell, whatever the other cells hold. A cell that is marked as even, for one, loses all its odd candidates.",
      "有些提示直接排除一格中的某些数字，与其他格填什么无关。例如偶数格要删去所有奇数候选数。",
    ],
    ["Go through such clues once, at the start.", "开局时把这类提示过一遍。"],
  ),
  combinations: lesson(
    [
      "A clue often allows only a few groups of digits. A cage of 4 in two cells must be 1 and 3. List the groups that still fit: one of them is right, so a candidate that is in none is false.",
      "一个提示往往只允许少数几种数字组合。两格和为 4 的笼只能是 1 和 3。列出仍然可行的组合：其中必有一种是对的，所以不在任何组合中的候选数为假。",
    ],
    [
      "Start with small cages whose sums are very low or very high, since they have the fewest groups.",
      "从和很小或很大的小笼入手，它们的组合最少。",
    ],
  ),
  bounds: lesson(
    [
      "A digit can be too large or too small to leave room for the rest of a clue. Digits rise along a thermometer, so if it has three cells and 9 is the highest digit, its bulb is at most 7. Likewise, a candidate is false if it puts a sum out of reach, however low or high the other cells are.",
      "一个数字可能太大或太小，使提示中的其他格没有余地。温度计上的数字递增，所以若它有三格而最大的数是 9，圆头至多是 7。同理，若填入某个候选数后，其余各格取到最小或最大也凑不出和，它就为假。",
    ],
    [
      "Go along the clue once with the lowest digits that fit, and once with the highest.",
      "沿提示先用能填的最小数走一遍，再用最大数走一遍。",
    ],
  ),
  "pair-rule": lesson(
    [
      "Some rules tie two cells together, and a candidate in one needs a partner in the other. Across a white dot, digits differ by 1. If one cell is 1 or 2, the other can only be 1, 2 or 3, and loses the rest.",
      "有些规则把两格联系起来，一格的候选数必须在另一格有搭配。白点两侧的数字相差 1。若一格是 1 或 2，另一格就只能是 1、2 或 3，其余都要删去。",
    ],
    [
      "Whenever a cell is filled or loses a candidate, look across its dots, signs and lines. In some puzzles, a missing dot or sign is a clue too.",
      "每当一格填入数字或失去候选数，就看看与它以点、标记或线相连的格。在有些题目中，没有点或标记也是提示。",
    ],
  ),
  "needed-digit": lesson(
    [
      "Sometimes every way to meet a clue uses the same digit. A cage of 8 in three cells is 1, 2 and 5, or 1, 3 and 4, so it has a 1 either way. Any cell that sees all the clue’s places for that digit loses it.",
      "有时满足提示的每种填法都要用到同一个数字。三格和为 8 的笼是 1、2、5 或 1、3、4，总要有 1。能看到这个数在提示中全部位置的格都要删去它。",
    ],
    [
      "List the ways to meet a clue that lies within one row, column or box, and look for a digit that they share.",
      "对位于同一行、列或宫内的提示，列出各种填法，再找它们共有的数字。",
    ],
  ),
  arrangements: lesson(
    [
      "Write out each way to fill a clue’s cells from their candidates, minding which digit goes where. One way is right, so a candidate that none of them uses is false.",
      "用各格的候选数列出一个提示的所有填法，并注意哪个数填在哪一格。其中必有一种是对的，所以没有用到的候选数为假。",
    ],
    [
      "Choose a clue with few empty cells, and start from the cell with the fewest candidates.",
      "选空格少的提示，从候选数最少的格入手。",
    ],
  ),
  innie: total([
    "If the cages inside an area cover all but one of its cells, that cell, the innie, makes up the difference.",
    "若一片区域内的杀手笼只差一格就盖满它，这一格就等于两者之差。",
  ]),
  outie: total([
    "If some cages cover an area and stick out by one cell, that cell, the outie, holds the excess.",
    "若几个杀手笼盖满一片区域，并向外多出一格，这一格就等于多出的数。",
  ]),
  "innies-and-outies": total([
    "Compare an area’s total with the cages that nearly cover it. That gives the sum of the cells that they leave out, or of those that stick out, or the difference between the two. A candidate that fits no way to reach that number is false.",
    "把一片区域的总和与大致盖住它的杀手笼比较，可得未盖住的格之和、多出的格之和，或两者之差。无法凑出这个数的候选数为假。",
  ]),
  leftovers: lesson(
    [
      "In a jigsaw, some rows hold the same digits as an equal number of regions. Set aside the cells that they share. What is left of the rows must hold the same digits as what is left of the regions. So a candidate that one side cannot have leaves the other, and a digit on one side needs a place on the other.",
      "在不规则数独中，几行与同样多个区所含的数字完全相同。去掉公共部分后，行剩下的格与区剩下的格数字相同。所以一侧放不下的候选数，另一侧也要删去；一侧已有的数，另一侧也必须有。",
    ],
    [
      "Look for a line between two rows or columns where only a few cells of the regions stick out on each side.",
      "在两行或两列之间找一条线，使各区向两侧都只伸出少数几格。",
    ],
  ),
};
