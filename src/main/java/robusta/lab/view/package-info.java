/** The lab's results as a table, as JSON and as a web page. */
package robusta.lab.view;
