store-damaged = 文件已损坏，或者不是这一类文件。
store-not-imported = 未能导入 { $path }。{ $cause }
store-carrying-on = 你可以继续使用：只要窗口开着，内容就不会丢失，一旦能够写入就会立即保存。
store-busy = 另一个窗口正在占用 { $path }。
store-left-alone = { $path } 无法使用，已保持原样。{ $cause }
store-kept-aside = { $path } 无法使用。{ $cause }原文件已原样保留为 { $aside }。
