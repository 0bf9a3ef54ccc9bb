interface Named {
  name: string;
  /** Such as "Course" or "Service". */
  kindLabel: string;
}

const plain = (name: string): string => name.trim().toLowerCase();

/** Its name, followed by what it is where one of another kind has that name too: "Network Security (course)". */
export function tellApart({ name, kindLabel }: Named, all: Named[]): string {
  const isShared = all.some((other) => other.kindLabel !== kindLabel && plain(other.name) === plain(name));
  return isShared ? `${name} (${kindLabel.toLowerCase()})` : name;
}
