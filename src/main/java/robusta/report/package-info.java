/** What people look at: self-contained HTML pages with one style and one way of escaping, and drawn boards. */
package robusta.report;
