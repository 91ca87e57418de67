/** The joker's place among the kinds of tile. The host gives it when it starts the kernel. */
export declare const JOKER_KIND: i32;
