/** Play against a bare king: a formula that drives it to the edge, and exact distances for the basic mates. */
package robusta.endgame;
