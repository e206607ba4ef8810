tables:
  normal:
  - A narrow way, worn hollow by the feet of bearers.
  - Water has run here lately, and left grey silt.
  - Rush lights were set along it once, and burned down.
  - The way bends twice, hiding whatever follows.
  - Someone has raked the ground smooth of tracks.
  - Crosses are scratched all along one side.
  - It slopes more than it seems to.
  - Wool has caught on every sharp edge.
  - A long, straight stretch with nowhere to hide.
  - Loose stones turn underfoot, and are heard far off.
  - The cold deepens towards the middle.
  - Dark drops lead along it, a stride apart.
  blocked:
  - text: An iron grate is chained across the way. Unlock it (<at>), or break the chain and be heard.
    key: A key hangs on a loop of plaited hair.
  - text: The ground has fallen into a pit. Lay the hurdle over (<at>), or jump [harm 2 dodge].
    key: A sheep hurdle has been used as a stretcher, and dropped.
  - text: Old thorn is packed into the gap. Cut it with the billhook (<at>), or push through [harm 1 endure].
    key: A billhook is sunk in a stump of wood.
  - text: A starved dog [threat 2] is chained here. Give it the meat (<at>), or fight.
    key: A side of salt mutton hangs, untouched by flies.
  - text: Foul air lies in a dip. Breathe through the vinegar cloths (<at>), or choke [harm 2 endure].
    key: Strips of linen are steeping in a crock of vinegar.
  - text: A slab has been dragged across. Shift it with the bar (<at>), or heave for a turn.
    key: An iron bar lies bent a little, from use.
  - text: Black water covers the way. Follow the knotted rope (<at>), or swim blind [harm 1 endure].
    key: A wet rope, knotted at every fathom, is coiled on a peg.
  - text: Mantraps lie under a drift of leaves [harm 2 dodge]. Sweep ahead with the rake (<at>).
    key: A long rake lies by a bloodied strip of stocking.
  hidden:
  - text: A crawl behind loose stones, made from the other side.
    clue: One patch of stones has no moss on it.
  - text: A drain, under a lid of rotten boards.
    clue: The ground rings hollow, and smells of ditch water.
  - text: A way stopped with hurdles and daub, long ago.
    clue: A handprint is pressed into clay that should be stone.
  - text: A badger’s run, widened by something larger.
    clue: Grey hairs are caught round a gap at knee height.
  - text: A priest’s way, behind a leaning cross.
    clue: A cross leans outward, and its foot is polished.
  - text: A cleft that looks like a shadow.
    clue: Flames bend towards one dark place.
  - text: A bearers’ passage, for taking the dead out unseen.
    clue: Coffin corners have scraped a line that ends at nothing.
  - text: A gap behind a curtain of roots.
    clue: The roots hang wet in one place only.
  entrance:
  - A corpse gate, which is unbarred for anyone who comes carrying the dead.
  - A hole dug by foxes, passable after a turn’s work with a spade.
  - A gap that opens when the ground settles, at the clock’s second step.
  - A way known to the village children, who will show it for bread.
  - A door that is opened from within at dusk, to let something out.
  - A stream bed, dry for an hour on either side of midnight.
  - A breach made by someone fleeing, at the clock’s first step.
  - A shaft capped with a millstone, which four can move.
  blank-title:
  - Unhallowed Ground
  - The Unnamed Place
  - Past the Last Field
  - Where the Track Ends
  - No Stone Marks It
  - Left to the Crows
