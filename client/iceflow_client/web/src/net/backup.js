/**
 * Have the browser download a backup. A plain link goes straight to disk, however large the file.
 * @param {import("./client.js").Client} client
 * @returns {Promise<boolean>} whether the download was started
 */
export async function saveBackup(client) {
  const answer = await client.asHost({ type: "prepare_backup" });
  if (answer.type !== "backup_link") return false;
  const saved = { href: answer.link, download: "iceflow-backup.zip" };
  Object.assign(document.createElement("a"), saved).click();
  return true;
}
