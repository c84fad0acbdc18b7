// // The skills that Pathfinder and 3.5 know by different names.

/** Pathfinder folds these 3.5 skills into its own, and at a mixed table others still ask for them. */
export const FOLDED: Readonly<Record<string, string>> = {
  Balance: 'Acrobatics',
  'Decipher Script': 'Linguistics',
  Forgery: 'Linguistics',
  'Gather Information': 'Diplomacy',
  Hide: 'Stealth',
  Jump: 'Acrobatics',
  Listen: 'Perception',
  'Move Silently': 'Stealth',
  'Open Lock': 'Disable Device',
  Search: 'Perception',
  Spot: 'Perception',
  Tumble: 'Acrobatics',
};

export const UNFOLDED: Readonly<Record<string, string>> = { Perception: 'Spot', Stealth: 'Hide' };
