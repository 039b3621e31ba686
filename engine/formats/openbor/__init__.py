"""OpenBOR modules: a `data` folder of text files, loose or in a `.pak`."""
