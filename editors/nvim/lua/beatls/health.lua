local beatls = require("beatls")
local M = {}

function M.check()
  vim.health.start("beatls")
  if vim.fn.has("nvim-0.11") == 0 then
    return vim.health.error("beatls needs Neovim 0.11 or later")
  end
  local program = beatls.program()
  if not program then
    return vim.health.error(beatls.MISSING)
  end
  local run = vim.system({ program, "explain", "It is warm, dry, and clean." }, { text = true }):wait()
  if run.code == 0 then
    vim.health.ok(program .. " runs")
  else
    vim.health.error(program .. " fails: " .. run.stderr)
  end
  local running = #vim.lsp.get_clients({ name = "beatls" })
  if running > 0 then
    vim.health.ok(("servers running: %d"):format(running))
  else
    vim.health.warn("no server is running", 'Call vim.lsp.enable("beatls"), and open a Markdown or text file.')
  end
end

return M
