/** The search's margins and switches, each declared once, and open to a tuner. */
package robusta.search.params;
