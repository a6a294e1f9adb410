// Windfall's own tunes. score.js turns them into notes, and music.js plays those.
//
// A bar is a chord and then a sign for each quaver: a note, `-` to hold it, or `.` for a rest.
// The `backing` is such a bar too, of the chord's notes: 0 is its bass, and 1 to 3 go up from there.

/** Each phrase has four bars. The `question` ends in the air, and the `answer` at home.
 * @typedef {Record<"theme" | "question" | "answer" | "away" | "back", string>} Phrases */
/** `quaver` is in seconds. @typedef {{quaver: number, backing: string, phrases: Phrases}} Tune */

/** @type {Record<string, Tune>} */
export const TUNES = {
  // A waltz in G.
  "little-orchard": {
    quaver: 0.32,
    backing: "0 - 12 . 23 .",
    phrases: {
      theme: "G D5 - B4 - D5 - | G G5 - - - D5 - | C E5 - G5 F#5 E5 - | G D5 - - - B4 -",
      question: "Am C5 - E5 - C5 - | G B4 - D5 C5 B4 - | Am A4 - B4 - C5 - | D A4 - - - . .",
      answer: "Am C5 - E5 - C5 - | G B4 - D5 - G5 - | D F#5 - E5 - F#5 - | G G5 - - - . .",
      away: "Em E5 - - F#5 G5 - | Bm F#5 - D5 - B4 - | C C5 - - D5 E5 - | G D5 - B4 - G4 -",
      back: "Am A4 - - B4 C5 - | Em B4 - E5 - G5 - | C E5 - D5 - C5 - | D A4 - - - . .",
    },
  },
  // A stroll in F.
  acorns: {
    quaver: 0.31,
    backing: "0 - 2 . 3 - 2 .",
    phrases: {
      theme: `F F4 . A4 . C5 - A4 C5 | Bb D5 - F5 - D5 - . . |
        F C5 . A4 . F4 G4 A4 - | C G4 - - - . . C5 Bb4`,
      question: `F A4 . C5 . F5 - E5 F5 | Dm D5 - A4 - D5 - . . |
        Gm Bb4 . D5 . Bb4 A4 G4 - | C C5 - - - . . . .`,
      answer: `F A4 . C5 . F5 - E5 F5 | Bb D5 - Bb4 - D5 - . . |
        C C5 . Bb4 . G4 - E4 - | F F4 - - - . . . .`,
      away: `Dm D5 - - E5 F5 - D5 - | Am C5 - - - A4 - . . |
        Bb Bb4 - - C5 D5 - Bb4 - | F A4 - - - F4 - . .`,
      back: `Gm G4 - - A4 Bb4 - D5 - | F C5 - A4 - C5 - F5 - |
        Bb D5 - C5 - Bb4 - A4 - | C G4 - - - . . . .`,
    },
  },
  // A slow air in D, to think by.
  orchard: {
    quaver: 0.43,
    backing: "0 - 1 - 3 - 2 -",
    phrases: {
      theme: `D F#4 - - - A4 - D5 - | A C#5 - - - A4 - - - |
        Bm B4 - - - D5 - F#5 - | G D5 - - - - - . .`,
      question: `Em E5 - - - D5 - B4 - | D A4 - - - F#4 - - - |
        G G4 - A4 - B4 - D5 - | A C#5 - - - - - . .`,
      answer: `Em E5 - - - D5 - B4 - | D A4 - - - D5 - - - |
        A E5 - - - C#5 - - - | D D5 - - - - - . .`,
      away: `Bm F#5 - - - E5 - D5 - | F#m C#5 - - - A4 - - - |
        G D5 - - - C#5 - B4 - | D A4 - - - - - . .`,
      back: `Em G4 - - - B4 - E5 - | Bm D5 - - - B4 - - - |
        G B4 - A4 - G4 - F#4 - | A E4 - - - - - . .`,
    },
  },
  // A rocking song. It is in C, like the party's polka, because the chimes that a poke sets off are.
  garden: {
    quaver: 0.37,
    backing: "0 - 2 3 - -",
    phrases: {
      theme: "C E5 - G5 E5 - C5 | F A4 - C5 F5 - - | C E5 - D5 C5 - E5 | G D5 - - G4 - -",
      question: "Am A4 - C5 E5 - A5 | Em G5 - - E5 - - | F F5 - E5 D5 - C5 | G D5 - - - . .",
      answer: "Am A4 - C5 E5 - A5 | F A5 - G5 F5 - - | G D5 - E5 D5 - B4 | C C5 - - - . .",
      away: "F A5 - - F5 - A5 | C G5 - - E5 - - | Dm F5 - - D5 - F5 | Am E5 - - C5 - -",
      back: "F A4 - B4 C5 - D5 | C E5 - F5 G5 - - | Dm F5 - E5 D5 - C5 | G B4 - - - . .",
    },
  },
  party: {
    quaver: 0.23,
    backing: "0 . 12 . 0 . 23 .",
    phrases: {
      theme: `C G4 C5 E5 . E5 . D5 C5 | F A4 C5 F5 . F5 - . . |
        G G4 B4 D5 . D5 . C5 B4 | C C5 E5 G5 . G5 - . .`,
      question: `F A5 . F5 . A5 G5 F5 . | C G5 . E5 . G5 F5 E5 . |
        Dm D5 E5 F5 . F5 E5 D5 C5 | G B4 . D5 . G4 - . .`,
      answer: `F A5 . F5 . A5 G5 F5 . | C G5 . E5 . G5 F5 E5 . |
        G D5 E5 F5 . B4 C5 D5 . | C C5 . G4 . C5 - . .`,
      away: `Am E5 - - D5 C5 . A4 . | Em B4 - - C5 B4 . G4 . |
        F A4 - - B4 C5 . F5 . | C E5 - - - . . . .`,
      back: `Dm F5 - - E5 D5 . A4 . | C E5 - - D5 C5 . G4 . |
        F A4 . C5 . F5 . A5 . | G G5 . F5 . D5 . B4 .`,
    },
  },
};
