/* First-fit packing into a grid of 32 rows. Shaders are linked by row and column, and the next one
 * may come from DXC, so every choice here is DXC's.
 *
 *     float2 a : A;  float3 b : B;  float c : C;  uint d : D;
 *
 * become the rows `a a c -`, `b b b -` and `d - - -`, since a row has one mode of interpolation. */
#include "sema/interface/packing.h"

#include "support/diagnostics.h"

#include <stdlib.h>
#include <string.h>

/* Clip and cull distances share two rows. */
enum { DISTANCE_ROWS = 2 };

/* Within a row these never descend from left to right. */
typedef enum { RANK_FREE, RANK_USER, RANK_SYSTEM, RANK_GENERATED } Rank;

/* What packing needs to know of an element, or of the room that is kept for several. */
typedef struct Piece {
    uint32_t rows, columns;
    SemanticRole role;
    Interpolation interpolation;
    bool is_narrow; /* a true 16-bit type */
} Piece;

typedef struct Row {
    uint8_t ranks[ROW_COMPONENTS];
    bool is_used;
    Interpolation interpolation : 8;
    bool is_narrow;
    bool is_indexed, forbids_indexing;
} Row;

typedef struct Grid {
    uint32_t height;
    Row rows[SIGNATURE_ROWS];
} Grid;

typedef struct Spot {
    int32_t row, column;
} Spot;

static const Spot nowhere = {NOT_PACKED, NOT_PACKED};

static Rank rank_of(Piece piece) {
    return piece.role == ROLE_USER        ? RANK_USER
           : piece.role == ROLE_GENERATED ? RANK_GENERATED
                                          : RANK_SYSTEM;
}

static bool forbids_indexing(Piece piece) {
    return piece.role == ROLE_SYSTEM || piece.role == ROLE_GENERATED;
}

static bool fits_in_row(const Row *row, Piece piece, uint32_t column) {
    if (!row->is_used)
        return true;
    if (row->interpolation != piece.interpolation || row->is_narrow != piece.is_narrow ||
        (row->is_indexed && forbids_indexing(piece)) || (row->forbids_indexing && piece.rows > 1))
        return false;
    for (uint32_t i = 0; i < ROW_COMPONENTS; i++) {
        Rank rank = row->ranks[i];
        bool is_in_order = i < column ? rank <= rank_of(piece)
                                      : i >= column + piece.columns && rank >= rank_of(piece);
        if (rank != RANK_FREE && !is_in_order)
            return false;
    }
    return true;
}

static bool fits(const Grid *grid, Piece piece, Spot spot) {
    if (spot.row == NOT_PACKED || spot.row + piece.rows > grid->height)
        return false;
    for (uint32_t i = 0; i < piece.rows; i++)
        if (!fits_in_row(&grid->rows[spot.row + i], piece, (uint32_t)spot.column))
            return false;
    return true;
}

static Spot find_spot(const Grid *grid, Piece piece, int32_t first_row) {
    for (int32_t row = first_row; row < (int32_t)grid->height; row++)
        for (int32_t column = 0; column + piece.columns <= ROW_COMPONENTS; column++)
            if (fits(grid, piece, (Spot){row, column}))
                return (Spot){row, column};
    return nowhere;
}

static Spot occupy(Grid *grid, Piece piece, Spot spot) {
    for (uint32_t i = 0; i < piece.rows && spot.row != NOT_PACKED; i++) {
        Row *row = &grid->rows[spot.row + i];
        memset(&row->ranks[spot.column], (int)rank_of(piece), piece.columns);
        row->is_used = true;
        row->interpolation = piece.interpolation;
        row->is_narrow = piece.is_narrow;
        row->is_indexed |= piece.rows > 1;
        row->forbids_indexing |= forbids_indexing(piece);
    }
    return spot;
}

static Spot place(Grid *grid, Piece piece, int32_t first_row) {
    return occupy(grid, piece, find_spot(grid, piece, first_row));
}

/* ---- Elements ---- */

typedef VEC(SignatureElement *) Elements;

typedef struct Packer {
    Compiler *c;
    Grid grid;
    Grid distances;                       /* their two rows alone */
    int32_t distance_rows[DISTANCE_ROWS]; /* where those are in `grid`, or NOT_PACKED */
} Packer;

static Piece piece_of(const Packer *p, const SignatureElement *element) {
    ComponentType type = element->component;
    bool has_16_bits = type == COMPONENT_I16 || type == COMPONENT_U16 || type == COMPONENT_F16 ||
                       type == COMPONENT_SNORM_F16 || type == COMPONENT_UNORM_F16;
    return (Piece){element_rows(element), element->columns, element->role, element->interpolation,
                   has_16_bits && p->c->options->native_16bit};
}

static Spot spot_of(const SignatureElement *element) {
    return (Spot){element->start_row, element->start_column};
}

static void locate(SignatureElement *element, Spot spot) {
    element->start_row = spot.row;
    element->start_column = spot.column;
}

/* Returns whether all have found room. */
static bool place_all(const Packer *p, Grid *grid, Elements elements, int32_t first_row) {
    bool is_complete = true;
    VEC_EACH (element, elements) {
        locate(*element, place(grid, piece_of(p, *element), first_row));
        is_complete &= element_is_packed(*element);
    }
    return is_complete;
}

/* ---- In the order of declaration, so that a prefix of the elements packs alike ---- */

/* Distances keep whole rows to themselves, since later ones may need the rest. */
static void place_distance(Packer *p, SignatureElement *element) {
    Piece piece = piece_of(p, element), room = piece;
    Spot spot = place(&p->distances, piece, 0);
    int32_t *rows = p->distance_rows;
    if (spot.row == NOT_PACKED)
        return;
    room.columns = ROW_COMPONENTS;
    if (rows[spot.row] == NOT_PACKED) {
        rows[spot.row] = place(&p->grid, room, 0).row;
        if (piece.rows > 1)
            rows[1] = rows[0] + 1;
    } else if (piece.rows > 1 && rows[1] == NOT_PACKED) {
        room.rows = 1;
        rows[1] = place(&p->grid, room, rows[0] + 1).row;
    } else if (piece.rows > 1 && rows[1] != rows[0] + 1) {
        return;
    }
    locate(element, (Spot){rows[spot.row], spot.column});
}

static void pack_in_order(Packer *p, Elements elements) {
    VEC_EACH (element, elements) {
        if ((*element)->role == ROLE_DISTANCE)
            place_distance(p, *element);
        else
            locate(*element, place(&p->grid, piece_of(p, *element), 0));
    }
}

/* ---- The largest first, for -pack-optimized ---- */

/* Whole rows come first, and then one role after the other. */
static int turn_of(const SignatureElement *element) {
    bool is_whole = element->columns == ROW_COMPONENTS && element->role <= ROLE_SYSTEM;
    return is_whole ? 0 : (int)element->role;
}

static int compare_elements(const void *left, const void *right) {
    const SignatureElement *a = *(SignatureElement *const *)left;
    const SignatureElement *b = *(SignatureElement *const *)right;
    const int keys[] = {turn_of(a) - turn_of(b), (int)a->interpolation - (int)b->interpolation,
                        (int)element_rows(b) - (int)element_rows(a),
                        (int)b->columns - (int)a->columns};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i])
            return keys[i];
    return (int)a->id - (int)b->id;
}

/* The distances are packed into two rows of their own, each of which then moves as one piece. */
static void place_single_distances(Packer *p, Elements elements) {
    place_all(p, &p->distances, elements, 0);
    Piece pieces[DISTANCE_ROWS] = {0};
    VEC_EACH (each, elements) {
        if (!element_is_packed(*each))
            return;
        Piece *piece = &pieces[(*each)->start_row];
        *piece = piece_of(p, *each);
        piece->columns += (uint32_t)(*each)->start_column;
    }
    Spot spots[DISTANCE_ROWS];
    for (int i = 0; i < DISTANCE_ROWS; i++)
        spots[i] = place(&p->grid, pieces[i], 0);
    VEC_EACH (each, elements) {
        Spot start = spots[(*each)->start_row];
        locate(*each, (Spot){start.row, start.column + (*each)->start_column});
    }
}

/* With an array among them, they go into the first two neighbouring rows that hold them all. */
static void place_indexed_distances(Packer *p, Elements elements) {
    for (int32_t row = 0; row + DISTANCE_ROWS <= SIGNATURE_ROWS; row++) {
        Grid trial = p->grid;
        trial.height = (uint32_t)row + DISTANCE_ROWS;
        if (place_all(p, &trial, elements, row)) {
            memcpy(p->grid.rows, trial.rows, sizeof trial.rows);
            return;
        }
    }
}

static void pack_optimized(Packer *p, Elements elements) {
    VEC_SORT(&p->c->arena, elements, compare_elements);
    Elements first = {0}, distances = {0}, last = {0};
    bool is_indexed = false;
    VEC_EACH (each, elements) {
        SemanticRole role = (*each)->role;
        Elements *list = role < ROLE_DISTANCE ? &first : role > ROLE_DISTANCE ? &last : &distances;
        VEC_PUSH(&p->c->arena, *list, *each);
        is_indexed |= role == ROLE_DISTANCE && element_rows(*each) > 1;
    }
    place_all(p, &p->grid, first, 0);
    if (is_indexed)
        place_indexed_distances(p, distances);
    else
        place_single_distances(p, distances);
    place_all(p, &p->grid, last, 0);
}

/* ---- Signatures ---- */

/* The input assembler gives each element rows of its own. */
static void pack_vertex_inputs(Elements elements) {
    int32_t row = 0;
    VEC_EACH (element, elements) {
        locate(*element, (Spot){row, 0});
        row += (int32_t)element_rows(*element);
    }
}

/* The runtime adds the view ID to the inputs of a pixel shader that reads it. */
static void check_room_for_view_id(Compiler *c, const Grid *grid, const Signature *signature) {
    const Piece view_id = {1, 1, ROLE_GENERATED, INTERPOLATION_CONSTANT};
    const SignatureElement *element = signature_find(signature, SV_VIEW_ID);
    if (element && find_spot(grid, view_id, 0).row == NOT_PACKED)
        diag_error(c, element->loc, "the other inputs leave no room for 'SV_ViewID'");
}

/* Lays the elements out again as the validator does. Returns false if it has reported one. */
static bool check_spots(Packer *p, Elements elements) {
    p->grid = (Grid){SIGNATURE_ROWS};
    uint32_t distance_rows = 0;
    VEC_EACH (each, elements) {
        const SignatureElement *element = *each;
        Piece piece = piece_of(p, element);
        bool is_distance = element->role == ROLE_DISTANCE;
        bool has_room = fits(&p->grid, piece, spot_of(element));
        for (uint32_t i = 0; i < piece.rows && has_room && is_distance; i++)
            distance_rows |= 1U << (element->start_row + i);
        if (!has_room || __builtin_popcount(distance_rows) > DISTANCE_ROWS) {
            diag_error(p->c, element->loc, "there is no room for '%s%u': %s", element->name,
                       element->indices.items[0],
                       is_distance ? "clip and cull distances share two rows of four components"
                                   : "a signature has 32 rows of four components");
            return false;
        }
        occupy(&p->grid, piece, spot_of(element));
    }
    return true;
}

void pack_signature(Compiler *c, Signature *signature, SignaturePoint point) {
    Elements elements = {0};
    VEC_EACH (element, signature->elements)
        if ((*element)->role < ROLE_UNPACKED)
            VEC_PUSH(&c->arena, elements, *element);
    if (!elements.count)
        return;

    Packer p = {c, {SIGNATURE_ROWS}, {DISTANCE_ROWS}, {NOT_PACKED, NOT_PACKED}};
    if (point == POINT_VERTEX_IN) {
        pack_vertex_inputs(elements);
    } else if (point == POINT_PIXEL_OUT) {
        VEC_EACH (target, elements)
            locate(*target, (Spot){(int32_t)(*target)->indices.items[0], 0});
    } else if (c->options->pack_optimized) {
        pack_optimized(&p, elements);
    } else {
        pack_in_order(&p, elements);
    }
    if (check_spots(&p, elements) && point == POINT_PIXEL_IN)
        check_room_for_view_id(c, &p.grid, signature);
    for (uint32_t row = 0; row < SIGNATURE_ROWS; row++)
        if (p.grid.rows[row].is_used)
            signature->rows = row + 1;
}
