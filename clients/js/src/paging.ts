// Reading a list or a feed past its first page.

interface Page<Item> {
  items: Item[];
  next: string | null;
}

/** A feed's `next` is never null, so its end is a page that is empty, or that is short of `limit`. */
export async function* itemsOf<Item>(
  read: (after: string | null) => Promise<Page<Item>>,
  limit = 1,
): AsyncGenerator<Item, void> {
  for (let after: string | null = null; ;) {
    const { items, next }: Page<Item> = await read(after);
    yield* items;
    if (next === null || items.length < limit) return;
    after = next;
  }
}
