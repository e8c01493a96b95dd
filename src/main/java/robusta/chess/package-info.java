/** The rules of chess and Chess960: bitboards, moves, positions, legal move generation, keys, SEE and perft. */
package robusta.chess;
