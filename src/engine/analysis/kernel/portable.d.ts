/** AssemblyScript's integer, so that a layout's functions compile in both languages. */
type i32 = number;
