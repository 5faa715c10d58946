store-damaged = It is damaged, or is another kind of file.
store-not-imported = { $path } was not imported. { $cause }
store-carrying-on = You can carry on: everything is kept while this window is open, and saved as soon as that is possible.
store-busy = Another window is holding { $path }.
store-left-alone = { $path } could not be used, and has been left untouched. { $cause }
store-kept-aside = { $path } could not be used. { $cause } It has been kept, untouched, as { $aside }.
