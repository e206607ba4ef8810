troubles:
  cult:
    about: Believers who have begun to kill for it.
    signs:
    - A sign is daubed <spot>, in tallow and soot.
    - Knees have worn two hollows <spot>.
    - Shorn hair is heaped <nook>, of many colours.
    - A hymn sheet lies <nook>, with the holy names changed.
    - A child’s mask has been dropped <spot>.
    - A cross lies <spot>, sawn in four.
    - Wedding rings fill a bowl <nook>.
    - A knotted scourge is drying <spot>.
    - A list of names is hidden <nook>. Some are ringed.
    - Candle ends stand <spot>, in a spiral.
    - A farewell letter lies <nook>, unsent.
    - Thirteen cups stand <spot>. One is upside down.
    - A prayer for rescue has been scratched <nook>.
    - A white robe soaks <spot>, in pink water.
    - A peephole has been bored <spot>, at kneeling height.
    spread:
    - The faithful first met here, when there were only three of them.
    - Doubters are brought here, and left without food.
    - What converts give up is carried here by night.
    - One who ran from the faithful got as far as this.
    - The faithful are forbidden to come here, and are not told why.
    - An older worship was held here, from which the new one borrowed.
    plots:
    - titles: [The Lamb’s Supper, One in Ten, The White Stone]
      avoid: [farmstead, priory, sewer, wizards-tower, wreck]
      shape: stop-the-foe
      opening: Since three harvests failed, Mother Ansel’s flock has drawn lots each month. Whoever gets the white stone is brought here in secret, and thrown into a pit. The crops have come back. Tonight it is a boy of nine. Ansel rigs the draw, and the god in the pit is a starved pedlar.
      hook: A woman with a bandaged head crawls out of a ditch. Her son drew the white stone, she says, and she would not sing, so they clubbed her. They are her neighbours. She has nothing to give you, and asks anyway.
      rule: The flock will not harm whoever holds a white stone, but bars that person’s way out.
      rulings:
      - Any white pebble will do. It can be handed on, or planted.
      - The flock drags any other unmasked stranger to Ansel.
      - Ansel and her sons do not believe, and ignore the rule.
      tick: when one of the flock is killed
      solution:
      - The party gets past the sons, at <at near>, and goes among the flock.
      - They tamper with the lot bag, and learn who is in the pit.
      - They draw lots against Ansel, then catch what comes out.
      showdown:
        begins: When anyone claims the boy, at <at deep>, Ansel sends for the flock and the lot bag. She will draw against one stranger at a time.
        each-round: She draws first, taking a black stone from a hidden pocket. The rest are white. Her sons try to throw the loser into the pit [harm 2 dodge].
        won: Make her draw white, or turn out the bag. The flock then frees the boy, and she and her sons fight alone.
        lost: The boy is thrown down, and the fall kills him. The beaten are kept for next month’s draw.
        after: The starved pedlar [threat 3] climbs out. He has lived on what was thrown to him, and follows the children to <at hub>. He fights to the death, unless somebody remembers his name.
      pieces:
        ansel:
          who: Mother Ansel
          at: deep
          look: A broad, grey woman in a fleece, with a boy on her knee.
          text: She combs his hair at the edge of a pit.
          wants: to stay needed
          manner: Welcomes strangers, and admits nothing. If she dies unexposed, the flock finishes the rite.
          threat: {rank: 3}
          special: Her knife is smeared with hemlock [harm 3 endure].
        sons:
          who: Ansel’s sons
          at: near
          look: Two big men in rams’ skulls, with mauls.
          text: They hold vigil <spot>.
          wants: no outsiders
          manner: Know about the bag. They turn strangers back once, and then kill them out of the flock’s sight.
          threat: {rank: 3, number: 2, armour: 1}
        flock:
          who: the flock
          at: hub
          look: Twenty farming people in sacking masks, holding hands.
          text: They kneel here, singing.
          wants: it to have been worth it
          manner: Have each lost someone, and sing over any accusation. Only what they see at the pit will move them.
          threat: {rank: 1, number: 20}
      uses:
      - Four sacking masks lie <nook>, belonging to those already chosen.
      - A lump of chalk lies <nook>. It would whiten three pebbles.
      - The belongings of the dead [worth 3] are heaped <spot>, guarded by a mastiff [threat 2].
      levers:
      - at: side
        text: Tonight’s lot bag lies <nook>. Ansel takes her black stone from its hidden pocket. A white one could be put there.
        snag: An adder [threat 1] is kept inside. The sons check the bag, if they see anyone near it.
        rumour: Ansel goes alone to <where> before each draw.
      - at: far
        text: A pedlar’s pack lies <spot>, marked Hugh Dray. The man in the pit answers to that name. If the flock hears him, it holds back Ansel’s sons.
        snag: His dog [threat 3], gone wild, guards it until she is fed.
        rumour: A pedlar’s pack was found at <where>, a year ago.
      secrets:
      - at: near
        text: A steward’s letter lies <nook>. The harvests came back because the landlord drained the fields. The eleven deaths bought nothing.
        out: Ansel’s sons admit that new drains brought the harvests back. A father asks whether his daughter’s death did any good. Tell him the truth, or lie.
        when: after
        end: Told the truth, three of the flock die by their own hands, and the lots end. Otherwise the next bad harvest brings them back.
        rumour: A letter came for the village, and got no farther than <where>.
      steps:
      - text: Ansel’s sons go to <at far>, and attack any stranger that they find alone.
        move: {sons: far}
      - text: The flock goes in to Ansel, singing. They tear the mask from anyone who does not know the words.
        move: {flock: deep}
      - text: The sons take their places by the pit. The boy is given poppy.
        move: {sons: deep}
      - text: The boy is thrown down. Next month’s bag has a stone for each stranger.
      gate:
        text: A hurdle gate is hung with sheep’s bells, and a scythe is sprung behind it [harm 2 dodge].
        ways: Show a white stone to the child who minds it, muffle the bells, or trip the scythe.
      wandering:
      - A masked woman [threat 1] begs the party to take her daughter away.
      - A black ram [threat 3], blinded for the rite, charges at any sound.
      - Three of the flock [threat 1] come looking for the boy’s mother, to finish it.
      errands:
      - goal: one who was chosen
        lead: Someone has crawled in here.
        text: Last month’s offering lies <spot>, with a broken leg, fending off rats [threat 1]. She climbed out. She felt the pocket in the bag, and the flock would believe her.
      - goal: the old priest
        lead: A broken cross lies at the way in.
        text: The parish priest is walled up here, behind stones that are ready to fall [harm 2 dodge]. He christened Ansel’s sons, and they will not strike past him.
      ends:
      - If the boy lives, his mother takes him far away. The flock leaves Ansel’s hoard [worth 3] on the road for the party.
      - If he dies, the lots go on until the village is empty.
    - titles: [The Quiet Ones, Give Up Your Name, The Book of the Nameless]
      scale: place
      avoid: [barrow, lead-mine, wreck]
      shape: heist
      opening: The Quiet have made their house here. They take in the grieving, and write their names in a book. Whoever is written there forgets everything, and works until they drop. Their Prior sells the labour. Tonight the book is sealed in lead, and its thirty people are marched to the mines.
      hook: A man’s wife went to the Quiet after their baby died, and yesterday she looked straight through him. He has heard that they keep her name in a book. He offers his shop to have her back.
      rule: Whoever is called by their true name here must obey one command, for one round.
      rulings:
      - Through a spy, the Prior knows the name of whoever first spoke to the husband.
      - Those in the book have no names, and obey anyone in grey.
      - Tearing out a page frees its owner. That can be done only on the threshold, at <at door>.
      tick: when a proctor raises the alarm
      solution:
      - The party gets past the proctors under false names, and joins the workers at <at hub>.
      - They find the key or the Prior’s name, and reach the book at <at deep>.
      - They smuggle it out and tear it, then face the mine’s agent.
      showdown:
        begins: When the book leaves its chain, at <at deep>, the proctors start their evening search for intruders.
        each-round: Two proctors attack anyone who shows feeling, or answers to a name. Once he misses the book, the Prior hunts its bearer.
        won: Bring the book to <at door> unnoticed, and tear out its pages. Shaven and calm, a thief might pass for one of the nameless.
        lost: The Prior burns the wife’s page, and she is nameless for good. He chains the book again.
        after: The mine’s agent [threat 3] has paid for thirty, and comes to <at door> with three guards [threat 2]. He must be fought, or commanded by name. His contract, at <at deep>, is signed Silas Thorne.
      pieces:
        prior:
          who: the Prior
          at: deep
          look: A soft-voiced man in grey, with ink on his lips.
          text: He writes <spot>, at a chained book.
          wants: a full book
          manner: Asks each visitor’s name, and what they would like to forget. Attacked, he shouts for the proctors. The chain opens to his touch, or to its key.
          threat: {rank: 3}
          special: He makes someone kneel by their name, and cuts their throat [harm 3 resist].
        proctors:
          who: the proctors
          at: near
          look: Four men in grey, with iron-shod staves.
          text: They question newcomers <spot>.
          wants: their share
          manner: Admit anyone who weeps and gives a name, true or false. They beat anyone found past the workers without a robe.
          threat: {rank: 2, number: 4, armour: 1}
        quiet:
          who: the nameless
          at: hub
          look: Thirty shaven people, with calm faces and bleeding hands.
          text: They are breaking stones here.
          wants: nothing
          manner: Do what the last grey robe told them, but will not fight. One, the man’s wife, hums a cradle song.
          threat: {rank: 0, number: 30}
      uses:
      - Three proctors’ grey robes lie <nook>, spotted with blood.
      - A war dog [threat 3] guards the Prior’s takings [worth 3] <spot>. Its collar bears its name, Grip.
      - A wage list lies <nook>. It names the proctors as Amos Reed, John Sallow, Peter Crake and Ned Voyle.
      levers:
      - at: far
        text: A christening cup lies <nook>, engraved Emmerich Tull. That is the Prior, who could be commanded to loose the book.
        snag: His old mother, now nameless, guards it. Her scream brings two proctors, unless someone in grey forbids it.
        rumour: The Prior visits an old woman at <where>, and never speaks.
      - at: side
        text: The key to the book’s chain hangs <spot>, over a pot of molten lead.
        snag: The pot tips at a touch [harm 3 dodge]. One of the nameless would fetch it if told, and be maimed.
        rumour: They are melting lead at <where>.
      secrets:
      - at: side
        text: The wife’s own letter lies <nook>. She came knowing everything. She had twice tried to drown herself.
        out: One page is left. The husband admits that his wife twice tried to drown herself, and will remember why. He cannot decide. Tear her page, or leave it whole.
        when: after
        end: If the wife’s page is torn, she needs watching for a year. If it is kept, she is calm, and does not know her husband.
        rumour: Those who enter leave a last letter at <where>.
      steps:
      - text: The proctors go through the workers, and beat any stranger among them.
        move: {proctors: hub}
      - text: The Prior walks out to <at near>, calling the name that he knows.
        move: {prior: near}
      - text: The nameless are roped together and marched to the entrance. The Prior goes back to seal the book.
        move: {quiet: door, prior: deep}
      - text: The lead is poured. None of the thirty lasts two years.
        move: {quiet: gone}
      gate:
        text: Six of the nameless hold up a beam across this way. It falls if they are jostled [harm 2 dodge].
        ways: Order it lowered while wearing grey, prop it, or crawl between them.
      wandering:
      - A huge overseer [threat 4] clubs down anyone who runs.
      - Two slavers [threat 2] are marking the strongest with tar.
      - A woman falls dead at her work. The next picks up her hammer.
      errands:
      - goal: the first book
        lead: Scraps of written skin lead in.
        text: An older book lies <spot>, among the husks of its names [threat 2]. The Prior is in it. Shown his page, he remembers his grief, and can command nobody.
      - goal: a runaway
        lead: One grey sandal lies at the way in.
        text: A proctor who repented hides <spot>, behind a tripwire and blade [harm 2 dodge]. He has robes for all, and will walk the party up to the book.
      ends:
      - If the names are freed, the shop [worth 3] is signed over.
      - If the Prior lives, he opens a new book in another town.
    - titles: [The Wicker Bride, Who Lit the Fire, Midsummer Ashes]
      avoid: [barrow, crypt, gaol, lead-mine, sewer, sunken-temple, wizards-tower, wreck]
      shape: whodunnit
      opening: Each midsummer the village comes here, to its oldest ground, and burns a straw bride. This year there was a girl inside, Sela. They say that her lover Joren put her there, and will burn him tonight. It was Elder Crane, who holds that the rite needs a living bride.
      hook: Smoke hangs over the road. A village has found a girl’s bones in the ashes of its midsummer doll, and is building another for the man that it blames. Her father does not believe it. He asks for three proofs, before dark.
      rule: Sela’s ash smoulders on whatever had a part in her death, and slides off all else. Her father gives the party a bagful.
      rulings:
      - It smoulders on every villager alike, even Joren and Crane, since all threw a torch.
      - It smoulders on each proof, and slides off the wire found on Joren.
      - Thrown on a mummer, it fires his straw [harm 1 dodge].
      tick: after a false accusation
      solution:
      - The party meets Crane, at <at near>, and hears the case against Joren.
      - They try the ash at <at side>, <at far> and <at deep>, with the mummers behind them.
      - They accuse Crane beside the pyre, then quench Sela.
      showdown:
        begins: When the party accuses anyone, the village gathers at the cage, at <at hub>. By custom, an accuser speaks standing on embers.
        each-round: The embers burn whoever is speaking [harm 1 endure]. Two mummers flail anyone whose claim has no proof.
        won: Turn the village against Crane, with three proofs. He throws his oil at the accuser, and must be run down.
        lost: Joren burns, with anyone wrongly named. The village drives the party to <at door>.
        after: At dusk Sela rises burning [threat 3], and walks from <at deep> towards those who threw the torches. She stops when she is drenched, or when somebody unwires her wrists [harm 2 endure].
      pieces:
        joren:
          who: Joren
          at: hub
          look: A young man with burned hands, inside a half-woven cage.
          text: He sits <spot>, not resisting.
          wants: to die
          manner: Quarrelled with her that day, and says only that it is his fault. He was Crane’s apprentice.
        village:
          who: the villagers
          at: hub
          look: Fifteen people with soot on their faces, plaiting straw.
          text: They work without speaking.
          wants: one guilty person
          manner: Found wire in Joren’s pocket, and heard him threaten her. They fight a rescue, and heed only proofs.
          threat: {rank: 1, number: 15}
        crane:
          who: Elder Crane
          at: near
          look: A mild old thatcher, with straw on his sleeves.
          text: He comforts the bereaved <spot>.
          wants: the old rite kept
          manner: Asks mercy for Joren, and helps the party. His left sleeve hides a bite.
          threat: {rank: 2}
          special: He throws burning oil [harm 2 dodge].
        mummers:
          who: the mummers
          at: far
          look: Three figures in straw from head to foot, with flails.
          text: They stand <spot>, quite still.
          wants: to shield Crane
          manner: Are his nephews. They follow whoever has a proof, and attack where nobody can see.
          threat: {rank: 3, number: 3}
      things:
      - at: deep
        text: The doll’s burned frame stands here, wired shut with a left-handed thatcher’s knot. Anyone can see that Joren is right-handed, and Crane left-handed.
        rumour: Nobody has been back to <where> since the fire.
        proof: yes
      - at: side
        text: The bride’s crown lies <nook>, with a cup of poppy dregs. Caught in it is a bitten cuff, which matches Crane’s shirt.
        rumour: Sela was seen going to <where>, in white.
        proof: yes
      - at: far
        text: An almanac is hidden <nook>, in Crane’s writing. Every seventh year has a girl’s name. Sela’s is struck through, and her sister’s comes next.
        rumour: The village calendar is kept at <where>.
        proof: yes
      uses:
      - Bundles of straw are heaped <spot>, left over from the doll. Her ash would set them alight.
      - A butt of water and a wet hide stand <spot>. The hide keeps off fire.
      - A straw dog [threat 3] crouches <spot>, over the offerings [worth 2]. It moves when the ash is near.
      levers:
      - at: door
        text: A mummer’s straw suit lies <nook>. Crane would speak freely to its wearer. Overheard, that counts as a proof.
        snag: A villager must be brought to listen, unseen by the real mummers.
        rumour: A fourth mummer left his straw at <where>, and fled.
      secrets:
      - at: side
        text: An unfinished confession lies <nook>, in her father’s writing. He heard Sela call out from the doll, and went on singing.
        out: Crane says that Sela’s father heard her scream, and sang louder. The father does not deny it, and walks towards the fire. Hold him back, or let him go.
        when: after
        end: If Sela’s father lives, the village never speaks to him. If he burns, her sister has nobody.
        rumour: The girl’s father goes to <where>, and stops his ears.
      steps:
      - text: The mummers go to the burned doll, and attack anyone beside it.
        move: {mummers: deep}
      - text: Crane fetches his almanac, and hides it in his coat. Fire breaks out behind him [harm 2 dodge].
        move: {crane: far}
      - text: Crane and the mummers come to the cage, and the singing starts.
        move: {crane: hub, mummers: hub}
      - text: Joren burns.
        move: {joren: gone}
      gate:
        text: Burning straw bales have been rolled into this way [harm 2 dodge].
        ways: Rake them apart, go through under something wet, or wait a turn.
      wandering:
      - A girl’s voice calls for her father, and the air scorches [harm 1 endure].
      - Two of Joren’s brothers [threat 2] attack anyone who smells of smoke.
      - A mummer’s snare takes someone by the neck [harm 2 dodge].
      errands:
      - goal: the child who watched
        lead: A doll lies at the way in.
        text: Sela’s small sister hides here, out on a crumbling ledge [harm 2 dodge]. She saw who carried the sleeping bride, and that is a proof.
      - goal: the earlier brides
        lead: The ground here is grey with old ash.
        text: Five small skeletons lie <spot>, and rise [threat 1] unless greeted kindly. Each is bound with the same knot. They are a proof.
      ends:
      - If Crane is exposed, the village never makes another doll. Sela’s dowry [worth 3] goes to the party.
      - If Joren burns, her sister follows in seven years.
