frames:
  desert:
    homes:
    - trouble: basilisk
      titles: [The Rain Watcher, Every Grain a Raindrop, Shut Your Eyes and Wait]
      shape: hunter
      centrepiece: Singing Dune
      opening: All the sand in this desert was once rain. The Old Basilisk longs to get wet, and looks up eagerly at every shower, turning each drop to stone. Seven cities lie under the result. Now the rain-caller Dassin has summoned a great storm to the last oasis, and cannot stop it coming.
      hook: One drop falls from the first cloud in years, and chips your tooth. A woman in a wet-hemmed robe watches it bounce. “I asked for forty days of that,” she says. “You can’t outwalk it, and neither can the oasis. Come and find me when you believe it.”
      rule: Shut your eyes and spit, and the sand where it lands turns back into a deep pool, until you open them.
      rulings:
      - Anyone still swimming then is buried to the neck [harm 0 dodge], until dug out.
      - Water taken from a pool is sand again. The Basilisk skims over pools, and ignores splashes. It wants rain.
      tick: if anyone wounds the Basilisk
      solution:
      - Dassin, at <at near>, teaches the party to spit. They track the hunters, who start at <at side>, and free Tahenna.
      - They learn the Basilisk’s soft spot from her, and dive for the parasol at <at far>.
      - They trick the Basilisk, at <at deep>, into shutting its eyes, then dive for three buried boys.
      showdown:
        begins: When the party nears the Basilisk, at <at deep>, the storm breaks. It rears twenty feet high to watch.
        each-round: Its tail sweeps everyone close [harm 2 dodge], and it glances at whoever blocks its view. Gravel rains on the rest [harm 1 endure].
        won: Make it shut both eyes, by any trick, just long enough for one raindrop to land on it. It understands at once, and keeps them shut.
        lost: It stares at whoever fell last, and they are stone for good. It flings the rest one path away, and watches the sky.
        after: The downpour has caved in the pale child’s stair, at <at hub>, burying her three brothers. They smother in five rounds. Each dive through a spat pool frees one, and risks a collapse [harm 2 endure].
      pieces:
        basilisk:
          who: the Old Basilisk
          at: deep
          look: A lizard forty feet long, dusty as a carpet, gazing upwards.
          text: It dances in circles <spot>, chirping at the thunder.
          wants: to get wet
          manner: Attacks whoever blocks its view or hurts it. It shakes off blindfolds, and stoops to anything that looks like rain.
          threat: {rank: 5, armour: 2}
          special: Its glance turns one limb to stone, until rained on [harm 0 resist].
        dassin:
          who: Rain-Caller Dassin
          at: near
          look: A hoarse woman whose robe drips at the hem.
          text: She stands <spot>, shouting at the clouds to go home.
          wants: the storm to fall unseen
          manner: Teaches the spitting trick, and tells of the Basilisk, the goatherd and the parasol. Offers a never-empty waterskin [worth 3].
          threat: {rank: 1}
        hunters:
          who: the sand hunters
          at: side
          look: Four blindfolded lancers, with mirrors sewn to their coats.
          text: They are <spot>, rubbing an old woman with mutton fat.
          wants: the Basilisk’s hide
          manner: Charge anyone who approaches their bait. They would swap her for a volunteer, and flee once two have fallen.
          threat: {rank: 3, number: 4, armour: 1}
          special: One spits a pool under a foe, then peeks, burying them [harm 0 dodge].
        tahenna:
          who: Tahenna
          at: side
          look: A tiny, blind old goatherd, shining with grease.
          text: She sits roped <spot>, giving her opinion of everyone’s mothers.
          wants: to be rained on again
          manner: Was rained on once, abroad, and says that it is best with the eyes shut.
      uses:
      - A stone rainbow leans <spot>, footed in sand. Toppled, it flattens all beneath [harm 3 dodge].
      - A flagpole pokes up <spot>. Nine feet under the sand, its ensign still clutches a jewelled sword [worth 3].
      - A ghoul [threat 3] sleeps <spot> on a dead pilgrim’s purse [worth 2]. It cannot swim.
      levers:
      - at: side
        text: Tahenna once mistook the Basilisk for a goat. It shuts its eyes when scratched under the chin, as she tells whoever frees her.
        snag: She is the hunters’ bait. Sink them, fight them or take her place.
        rumour: A goatherd taken to <where> claims to have petted the monster.
      - at: far
        text: A queen’s parasol, painted with rain, lies ten feet under a marker <spot>. The Basilisk lowers its head to admire it, and spares its bearer the glance.
        snag: Her two dead bearers [threat 3] grip it. Dig and fight, or dive while a friend’s eyes stay shut.
        rumour: The seventh city’s last invention was carried as far as <where>.
      secrets:
      - at: hub
        text: A letter lies <nook>, pushed up from below. Thousands live on in the buried cities, and real rain will flood their streets.
        out: Real rain falls. A pale child surfaces, crying that it will flood the buried cities. Now that it has broken, Dassin could end it. Spare the cities, or water the dying oasis?
        when: after
        end: If the rain is stopped, the oasis folk must beg shelter underground. If not, thousands flee the buried cities.
        rumour: Somebody very pale came up at <where>, asking about clouds.
      steps:
      - text: The hunters drag Tahenna to better ground, and stake her out.
        move: {hunters: hub, tahenna: hub}
      - text: A first shower rattles down as gravel on everyone in the open [harm 1 endure].
      - text: The hunters lose patience, and carry Tahenna to the Basilisk. It kills them, and overlooks her.
        move: {tahenna: basilisk, hunters: gone}
      - text: The whole storm falls as stone [harm 3 endure]. The oasis becomes the eighth city.
      gate:
        text: A cloud has fallen across the way, solid pumice, and rocks when climbed [harm 2 dodge].
        ways: Wedge it, carve a tunnel, or melt the sand beneath and swim under.
      wandering:
      - Three jackals [threat 2] with stone ears attack, deaf to all threats.
      - A stone vulture drops out of the sky at you [harm 2 dodge].
      - Gazelles stream past with their eyes shut, from long practice.
      errands:
      - goal: a jar of real rain
        lead: A drip is carved beside it, with a price.
        text: A jar of foreign rain is hidden <nook>, under a coiled cobra [threat 2]. Splashed on the Basilisk from behind, it so astonishes the beast that it attacks nobody for two rounds.
      - goal: the smoked spectacles
        lead: A stone hunter points inside, looking annoyed.
        text: Spectacles of smoked glass lie <nook>, among scorpions [harm 2 endure]. Their wearer cannot be harmed by the Basilisk’s glance, and can look at melted sand without setting it.
      ends:
      - If the rain falls unseen, the desert flowers in a week. The Basilisk never opens its eyes again, for fear of missing any.
      - If it watches, the oasis lies under ninety feet of new sand, and the Basilisk waits hopefully for the next cloud.
    - trouble: giants
      titles: [The Upper Glass, Time to Turn Over, This Way Up]
      shape: place
      centrepiece: Hourglass Hollow
      opening: This desert is the top half of an hourglass. Whenever it runs out it turns over, and each of its seven buried cities once thought itself the first. It runs out tonight. Plugging its neck would save the eighth city, but a brass Timekeeper keeps the neck clear.
      hook: You knock over your cup, and it falls into the sky. The well-digger beside you does not even look up. “I struck glass yesterday,” she says. “Curved. All the sand is leaving by one hole, and there are nine thousand of us living on it. You too, now.” She hurries ahead.
      rule: Anything put upside down falls gently upwards, until it is righted and drops.
      rulings:
      - Any weight rises, and can be towed or ridden.
      - An upended person rises, tumbles upright and falls [harm 2 dodge], unless roped.
      - Sand and water have no right way up. The Timekeeper grips too well to be upended.
      tick: if the party camps or rests
      solution:
      - Zohreh, at <at near>, shows the party the glass. They learn to fall upwards, and meet the hermits at <at side>.
      - They learn the Timekeeper’s weakness from the hermits, or float the dome from <at far>.
      - At <at deep> they split up, to plug the neck and save Zohreh. Then they ambush three sweepers.
      showdown:
        begins: When the party starts on the neck, at <at deep>, the hermits arrive, towing Zohreh upside down on a rope. She is in labour. Neither job can wait.
        each-round: The Timekeeper flips one person, and stamps on another. Two hermits attack Zohreh’s rescuers. The rest pay out her rope, which runs out after five rounds.
        won: Haul Zohreh down, and plug the neck with something as big as a barn, such as the copper dome or the Timekeeper.
        lost: Unless saved, Zohreh is let go, and the fall kills her. Unless plugged, the neck swallows the city’s first street.
        after: A bell rings under the sand. Three brass sweepers [threat 3] set out from <at door>, in single file, to clear the blockage. Ambush them on the way. Two people can flip one, and it falls into the sky.
      pieces:
        keeper:
          who: the Timekeeper
          at: deep
          look: A brass scarab as big as a barn, carrying a long rod.
          text: It stands <spot>, poking its rod through the skylight, which is the hourglass’s neck.
          wants: a steady flow
          manner: Attacks whoever nears the neck, and pokes out anything smaller than itself.
          threat: {rank: 4, armour: 2}
          special: Its rod flips one victim, who rises and falls [harm 2 dodge].
        zohreh:
          who: Zohreh
          at: near
          look: A hugely pregnant well-digger, tethered to her own shovel.
          text: She kneels <spot>, measuring how fast the sand sinks.
          wants: the neck stopped
          manner: Explains upending, the Timekeeper, the dome and the hermits. She lends rope, and stays to measure.
          threat: {rank: 1}
        inverts:
          who: the hermits
          at: side
          look: Five hermits with chained collars, and boots on their hands.
          text: They bob <spot>, head down, moored to one stake.
          wants: the last to be first
          manner: Believe that the turn will make them kings. They welcome anyone who hangs with them, and attack the upright. They yield if two people start pulling up their stake.
          threat: {rank: 3, number: 5}
          special: They swoop on their chains, slashing from above.
      uses:
      - A stone sarcophagus lies <spot>, with rope handles. Upended, it lifts six riders; righted, it crushes [harm 3 dodge].
      - An overturned strongbox [worth 3] strains at a thread <spot>, forty feet up. A vulture [threat 2] is pecking the thread.
      - A tortoise as big as a cart [threat 3] blunders about <spot>, biting. Two people with poles could flip it.
      levers:
      - at: far
        text: A temple’s copper dome lies <spot>. Upended, towed and then righted over the neck, it seals it for good.
        snag: Two lions [threat 3] den beneath. It snaps rope, so towing it takes a chain, such as the hermits wear.
        rumour: A lid big enough for anything has blown off at <where>.
      - at: side
        text: The hermits’ scripture is the Timekeeper’s manual. Turn the key on the Timekeeper’s back, and it curls up in the neck, plugging it.
        snag: They recite only to somebody hanging among them, and never let a convert down.
        rumour: The hermits at <where> chant something about beetles and maintenance.
      secrets:
      - at: hub
        text: A tablet from the third city lies <nook>. They stopped the neck, and nobody in the desert died or was born. After a century they unstopped it.
        out: The sand stops, and so does Zohreh’s labour. While none runs, nobody here dies or is born. Keep the neck stopped for ever, or only until the city is emptied?
        when: after
        end: If the plug stays, the city lasts for ever, with the same children. If it is pulled, nine thousand people watch their homes go under.
        rumour: Somebody tried this before, and left a complaint at <where>.
      steps:
      - text: The horizon tilts. The hermits haul their stake to <at hub>, to watch.
        move: {inverts: hub}
      - text: Everything that has fallen upwards this week comes down again, on every path [harm 2 dodge].
      - text: The hermits gather round Zohreh, and measure her for a rope. They want her child born upside down.
        move: {inverts: zohreh}
      - text: The last grain drops and the desert turns over [harm 3 endure], burying its eighth city.
        move: {zohreh: gone, inverts: gone}
      gate:
        text: The sand has drained to bare glass here, a slope too slick to stand on [harm 2 dodge].
        ways: Float over under something upturned, chip steps, or go barefoot with sticky dates.
      wandering:
      - Two novice hermits [threat 2] rush up to turn you the right way down.
      - A brass sweeper beetle [threat 3] takes you for lumps, and tries to grind you finer.
      - A camel that rolled in the dust drifts overhead, legs up, complaining.
      errands:
      - goal: the maker’s oil can
        lead: Brass footprints go in, with a drip between them.
        text: An oil can stands <spot>, tended by a sweeper beetle [threat 3]. Offered it, the Timekeeper stops to oil all six knees, and attacks nobody for two rounds.
      - goal: the lead slippers
        lead: Very deep, very small footprints lead inside.
        text: Lead slippers are hidden <nook>, beneath a balanced slab [harm 2 dodge]. Their wearer cannot be flipped, and can hold down anything upended with one hand.
      ends:
      - If the neck is stopped, the dunes stand still, and the city gives its saviours a well [worth 3].
      - If the glass turns, travellers find a fresh, smooth desert, and remark what a good place it would be for a city.
