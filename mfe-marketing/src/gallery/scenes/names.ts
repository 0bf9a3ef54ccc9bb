const SCENES = [
  { name: 'dusk', word: 'dusk' },
  { name: 'lab', word: 'morning' },
  { name: 'flag', word: 'flag' },
  { name: 'operations', word: 'operations' },
  { name: 'forensics', word: 'forensic' },
  { name: 'table-top', word: 'table-top' },
  { name: 'racks', word: 'rack' },
  { name: 'awareness', word: 'awareness' },
  { name: 'certificates', word: 'certificate' },
] as const;

type Scene = (typeof SCENES)[number];
export type SceneName = Scene['name'];

/** The scene that the caption speaks of. Any other caption gets one by its id, which reordering does not change. */
export function sceneFor({ id, caption }: { id: number; caption: string }): Scene {
  const words = caption.toLowerCase();
  return SCENES.find(({ word }) => words.includes(word)) ?? SCENES[id % SCENES.length] ?? SCENES[0];
}
