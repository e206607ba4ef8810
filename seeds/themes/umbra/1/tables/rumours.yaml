tables:
  treasure-rumour:
  - A dying thief spoke of <where>, and of <treasure>.
  - A widow says her husband went to <where> for <treasure>.
  - The parish book records that at <where> was left <treasure>.
  - Three brothers searched <where> for <treasure>. One came home.
  - A priest was told in confession to search <where> for <treasure>.
  - In the hungry year, somebody went to <where> and hid <treasure>.
  - Near <where>, a shepherd saw and dared not touch <treasure>.
  - A hanged man’s last letter says to search <where> for <treasure>.
  hidden-rumour:
  - People have gone into <where> and come out somewhere else.
  - Dogs will not stop digging at <where>.
  - An old mason says that <where> has one way more than it shows.
  - A fugitive was cornered at <where>, and was not there.
  - There is a draught at <where> that nobody can account for.
  - Voices are heard at <where>, from the wrong side.
  - A lost child was found at <where>, having passed nobody.
  - The dead were once carried from <where> by a way of their own.
  danger-rumour:
  - The miller’s son was carried home from <where> on a door.
  - No beast can be driven through <where>.
  - Somebody leaves flowers at the edge of <where>, and goes no farther.
  - The crows gather at <where> before anyone has died.
  - A man who lost his hand at <where> still wakes screaming.
  - Two went into <where> last autumn. One came out, and has not spoken.
  - Mothers here frighten their children with <where>.
  - The sexton has buried four who tried to hurry through <where>.
  - A warning was once set up at <where>, and has rotted.
  - Whatever else you do, a carter says, look before you cross <where>.
  - A searcher found blood at <where>, and no body.
  - Screaming was heard from <where> all through one night at harvest.
