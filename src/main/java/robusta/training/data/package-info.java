/** Training positions: their encoding, the shards that store them, and their import from games. */
package robusta.training.data;
