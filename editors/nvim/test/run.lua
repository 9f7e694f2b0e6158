-- nvim --clean --headless -l editors/nvim/test/run.lua, with beatls on PATH
vim.opt.runtimepath:prepend(vim.fs.dirname(vim.fs.dirname(vim.fs.abspath(arg[0]))))
local folder = vim.fn.tempname()
vim.fn.mkdir(folder .. "/.git", "p")
vim.fn.writefile({ "Launch 🎉🚀 went well. It is quick, smart, and extraordinary." }, folder .. "/draft.md")

local messages, passed = {}, 0
vim.notify = function(message)
  table.insert(messages, message)
end

local function expect(what, wanted, look)
  local function holds()
    return vim.deep_equal(look(), wanted)
  end
  assert(vim.wait(60000, holds, 50), ("%s: got %s"):format(what, vim.inspect(look())))
  passed = passed + 1
end

local function underlined()
  return vim.tbl_map(function(each)
    return vim.api.nvim_buf_get_text(0, each.lnum, each.col, each.end_lnum, each.end_col, {})[1]
  end, vim.diagnostic.get(0))
end

local function said(pattern)
  return function()
    return table.concat(messages, "\n"):find(pattern) ~= nil
  end
end

local function fix(title)
  vim.lsp.buf.code_action({
    apply = true,
    filter = function(action)
      return vim.startswith(action.title, title)
    end,
  })
end

vim.cmd("filetype on")
vim.lsp.enable("beatls")
vim.g.beatls_path = folder .. "/gone"
vim.cmd.edit(folder .. "/draft.md")
expect("a missing server is reported", true, said("pipx install"))

vim.g.beatls_path = nil
vim.cmd.edit()
expect("the underline after an emoji", { "extraordinary" }, underlined)

vim.cmd("normal! IThe hut is warm, dry, and clean. ")
expect("the underlines after typing", { "warm, dry, and clean", "extraordinary" }, underlined)

vim.fn.search("smart")
vim.lsp.buf.hover()
expect("the hover card", true, function()
  local window = vim.b.lsp_floating_preview
  local lines = window and vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(window), 0, -1, false)
  return table.concat(lines or {}):find("member 3 breaks the beat.*da%-da%-DUM%-da%-da%-da") ~= nil
end)

vim.fn.search("extraordinary")
fix("Cut to a pair")
expect("the quick fix", "It is quick and smart.", function()
  return vim.api.nvim_get_current_line():match("It is.*")
end)
expect("the underline that is left", { "warm, dry, and clean" }, underlined)

vim.fn.search("dry")
fix("Turn this rule off")
expect("the rule turned off", {}, underlined)

local client = vim.lsp.get_clients({ name = "beatls" })[1]
vim.cmd("checkhealth beatls")
expect("the health check", true, function()
  return table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, false)):find("OK servers running: 1") ~= nil
end)

client.rpc.notify("exit") -- with no shutdown first, the server ends with a failure
expect("a server that dies is reported", true, said("beatls quit"))

io.stdout:write(("\nNeovim: %d passed, 0 failed\n"):format(passed))
