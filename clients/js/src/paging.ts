// Reading a list or a feed past its first page.

export interface Page<Item> {
  items: Item[];
  next: string | null;
}

/** A feed's `next` is never null, so its end is a page that is empty, or that is short of `limit`. */
export async function* itemsOf<Item>(
  read: (position: { after?: string }) => Promise<Page<Item>>,
  limit = 1,
): AsyncGenerator<Item, void> {
  for (let position = {}; ;) {
    const { items, next } = await read(position);
    yield* items;
    if (next === null || items.length < limit) return;
    position = { after: next };
  }
}
