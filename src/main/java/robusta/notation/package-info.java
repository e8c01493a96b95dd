/** Chess as text: FEN, moves, and the files that hold them. */
package robusta.notation;
