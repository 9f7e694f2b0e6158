local beatls = require("beatls")

return {
  -- A function, since Neovim passes over a command that it cannot find without a word.
  cmd = function(dispatchers)
    return vim.lsp.rpc.start({ beatls.program(), "serve", "--stdio" }, dispatchers)
  end,
  filetypes = { "markdown", "markdown.mdx", "mdx", "text" },
  root_dir = function(buffer, start)
    if type(vim.lsp.config.beatls.cmd) == "function" and not beatls.program() then
      vim.notify_once(beatls.MISSING, vim.log.levels.ERROR)
    else
      start(vim.fs.root(buffer, { ".beatls.toml", ".git" }))
    end
  end,
  capabilities = { experimental = { beatlsSaveSettings = true } },
  commands = { ["beatls.saveSettings"] = beatls.save_settings },
  on_attach = function(client, buffer)
    vim.api.nvim_buf_create_user_command(buffer, "BeatlsReport", function()
      local arguments = { vim.uri_from_bufnr(buffer) }
      client:exec_cmd({ title = "Report", command = "beatls.openReport", arguments = arguments })
    end, { desc = "Open this draft's rhythm report" })
  end,
}
