// Written by scripts/page_types.py. Change the Python, then run `make format`.

export const LARGEST_RECORD = 4194304;
export const LARGEST_THREAD = 16777216;
export const LARGEST_UPLOAD = 268435456;
export const LATEST_GAMES = 50;
export const LONGEST_DEAL_TEXT = 1000;
export const LONGEST_NAME = 60;
export const MOST_HANDS = 99;
export const MOST_LEAGUE_DEALS = 100;
export const MOST_SEASON_DEALS = 24;
