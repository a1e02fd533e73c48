// Decrypts a password-protected workbook in memory.
import { UserError } from '#core/base/messages'

/** Excel encrypts a workbook that is only write-protected with this published password. */
const DEFAULT_PASSWORD = 'VelvetSweatshop'
/** Ten times the hash iterations that Excel uses. */
const MAX_SPIN_COUNT = 1_000_000

export async function decryptWorkbook(
  bytes: Buffer,
  encryptionInfo: Buffer | undefined,
  password: string | undefined,
): Promise<Buffer> {
  const spinCounts = encryptionInfo?.toString('latin1').matchAll(/spinCount\s*=\s*.([^"']*)/g) ?? []
  if ([...spinCounts].some(([, count]) => !(Number(count) <= MAX_SPIN_COUNT)))
    throw new UserError('files.errors.password')
  const { decrypt } = await import('officecrypto-tool')
  for (const candidate of password ? [password, DEFAULT_PASSWORD] : [DEFAULT_PASSWORD]) {
    try {
      return await decrypt(bytes, { password: candidate })
    } catch (error) {
      if (!/password is incorrect/i.test(String(error)))
        throw new UserError('files.errors.password')
    }
  }
  throw new UserError(password ? 'files.errors.wrongPassword' : 'files.errors.passwordRequired')
}
