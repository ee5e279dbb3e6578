//! The platformer's drawings. They face right.

use super::screen::Sprite;

const ROBOT_INKS: &[(u8, u32)] = &[
    (b'#', 0x1E1833),
    (b'w', 0xFFF6EA),
    (b's', 0xBDB7CF),
    (b'r', 0xF2552C),
    (b'e', 0x7DF9FF),
    (b'p', 0x1FA3A3),
];

pub const BODY: Sprite = Sprite {
    rows: &[
        "     rr     ",
        "     #      ",
        "  ########  ",
        " #wwwwwwww# ",
        " #swww##### ",
        " #sww##e#e# ",
        " #sww##e#e# ",
        " #sswww#### ",
        "  ########  ",
        " #p#rrrrr#  ",
        " #p#rwwrr#  ",
        " #p#rwwrr#  ",
        "  ##rrrrr#  ",
    ],
    inks: ROBOT_INKS,
};
pub const LEGS: [Sprite; 2] = [
    Sprite { rows: &["   #s##w#   ", "   #s##w#   ", "   #rr#rr#  "], inks: ROBOT_INKS },
    Sprite { rows: &["  #ss##ww#  ", " #rs#  #wr# ", "  ##    ##  "], inks: ROBOT_INKS },
];
pub const FLOWER: Sprite = Sprite {
    rows: &[" p  ", "pyp ", " p  ", " g g", " gg ", " g  "],
    inks: &[(b'p', 0xFF8FC0), (b'y', 0xFFE066), (b'g', 0x2F8F4E)],
};
pub const TUFT: Sprite = Sprite {
    rows: &["  l   ", "g l  l", "g g g ", " ggg g"],
    inks: &[(b'g', 0x3FA856), (b'l', 0x9BE564)],
};
pub const MUSHROOM: Sprite = Sprite {
    rows: &["  rrrr  ", " rwrrrr ", "rrrrrwrr", "dddddddd", "   ww   ", "   ws   ", "   ws   "],
    inks: &[(b'r', 0xE8434F), (b'd', 0x9E2A47), (b'w', 0xFFEFD6), (b's', 0xD9BFA5)],
};
pub const CRYSTAL: Sprite = Sprite {
    rows: &[
        "    l     ",
        "   llc    ",
        "   lcc    ",
        "   lcd  l ",
        "l  lcd lc ",
        "lc lcd cd ",
        " cdlcdlcd ",
        " cdccdccd ",
    ],
    inks: &[(b'l', 0xD5FFFA), (b'c', 0x4FD8E0), (b'd', 0x2B86B8)],
};
pub const LANTERN: Sprite = Sprite {
    rows: &["  ##  ", " #### ", "#yyyy#", "#ywwy#", "#ywwy#", "#oyyo#", " #### "],
    inks: &[(b'#', 0x1E1833), (b'y', 0xFFC83D), (b'w', 0xFFF9D9), (b'o', 0xF58A2B)],
};
