local M = {}

M.MISSING = "beatls: the server was not found. Run `pipx install .` in a clone of beatls, "
  .. "or set vim.g.beatls_path."

--- The server's path, or nil.
function M.program()
  local names = vim.g.beatls_path and { vim.g.beatls_path } or { "beatls", "~/.local/bin/beatls" }
  for _, name in ipairs(names) do
    local found = vim.fn.exepath(vim.fs.normalize(name))
    if found ~= "" then
      return found
    end
  end
end

--- The server reads settings from disk, so a code action that edits them ends here.
function M.save_settings(command)
  local uri, show = unpack(command.arguments)
  local buffer = vim.uri_to_bufnr(uri)
  vim.api.nvim_buf_call(buffer, function()
    vim.cmd("silent write")
  end)
  if show then
    vim.cmd.sbuffer(buffer)
  end
end

--- Have every server read its settings files again. Neovim watches no files on Linux.
function M.reload()
  for _, client in ipairs(vim.lsp.get_clients({ name = "beatls" })) do
    client:notify("workspace/didChangeWatchedFiles", { changes = {} })
  end
end

vim.api.nvim_create_autocmd("BufWritePost", {
  group = vim.api.nvim_create_augroup("beatls", {}),
  pattern = { ".beatls.toml", "pyproject.toml" },
  callback = function()
    M.reload()
  end,
})

return M
