import base from '../../playwright.config'

export default { ...base, testDir: '.', outputDir: '../../test-results/guide', timeout: 900_000 }
