// The game's own saves have two more fields in a tile's image than the declarations do, and JSON
// has a string where they have a member of an enum.
type SavedTile = Omit<TileData, "Name" | "CustomImage"> & {
  Name: `${ObjectName.Tile}`;
  CustomImage: TileData["CustomImage"] & { ImageScalar: number; WidthScale: number };
};

type SavedObject = { ObjectStates: SavedTile[] } & Record<string, unknown>;
