frames:
  marsh:
    homes:
    - trouble: surveyors
      titles: [Here Be Pasture, The Fair Copy, Dry by Order]
      shape: stop-the-foe
      opening: The marsh shifts every night, and has spoiled twenty years of Surveyor Pellam’s maps. Now he has ink that the land must obey, and he is drawing it all as pasture. The water has to go somewhere, and the villages are not on his sheet. One blot would void the map.
      hook: Your ferry stops dead, in the middle of a lawn. Eels are flapping on the grass, and a wall of water stands on the horizon. “That’s the surveyor,” says the old woman with the pole. “When he finishes his map, that lot lands on my village. Spoil it, and have my pearls.”
      rule: Write a kind of ground in Pellam’s ink, and the ground around the word becomes it, until the word is splashed.
      rulings:
      - Writing takes a round. The party’s bottle never runs out.
      - PIT drops foes [harm 1 dodge], and POND costs them a round. THICKET stops pursuit, and ROAD crosses anything.
      - It makes no creatures or fire.
      tick: whenever Pellam sees the party use his ink
      solution:
      - Gammer Sedge, at <at door>, supplies ink. The party writes its way to the chainmen.
      - They free Wilmot, to turn the chainmen against Pellam, and revive the frogs at <at far>.
      - They duel Pellam, at <at deep>, pen against pen, and then outrun the water.
      showdown:
        begins: When anyone crosses his ditches, at <at deep>, Pellam dips his pen and shouts for the chainmen. Three stretches of ground lie between the party and the map.
        each-round: Pellam writes PIT, RAPIDS or CLIFF under the leader [harm 2 dodge], and any chainmen attack. A word such as ROAD cancels his, but each word works only once.
        won: Cross the three stretches, one each round, and put one blot on the map. His pen turns away anything thrown.
        lost: Pellam writes LAKE over Gammer Sedge’s village, for spite, and it is gone. A river carries the party one path away [harm 1 endure].
        after: The spoiled map lets its water go. Get everyone to <at door>, with Pellam, who cannot swim. In each location a wave strikes [harm 2 endure], unless somebody inks fresh high ground, such as HILL, then DYKE, then CRAG.
      pieces:
        pellam:
          who: Surveyor Pellam
          at: deep
          look: A thin man in a black armband, bent over an enormous map.
          text: He works <spot>, under an awning, inside a ring of ditches.
          wants: the marsh to keep still
          manner: Warns visitors off once, then attacks. Told of the villages, he says that they are not on his sheet.
          threat: {rank: 3}
          special: Draws a pit under one person each round [harm 2 dodge].
        chainmen:
          who: the chainmen
          at: hub
          look: Five big labourers with striped poles, and very dry boots.
          text: They are pegging out fields <spot>.
          wants: the ten acres each that Pellam promised
          manner: Confiscate water, since it spoils the ink, and beat those who resist. Inking them a MEADOW buys passage.
          threat: {rank: 2, number: 5}
        sedge:
          who: Gammer Sedge
          at: door
          look: An old woman in a punt, aground on a lawn.
          wants: her village left dry and her creek wet
          manner: Hands over a stolen bottle of ink, and explains it. She knows about Wilmot and the frogs, and cannot write.
          threat: {rank: 1}
        wilmot:
          who: Wilmot
          at: side
          look: A tearful boy, counting on his fingers.
          text: He sits <spot>, in a ring of thorns, with the word HEDGE just outside it.
          wants: somebody to check his counting
          manner: Was sacked for finding the chain one link short. He will tell the chainmen so, if promised protection.
          threat: {rank: 0}
      uses:
      - The word PASTURE is inked <spot>, under a grazing bull [threat 3]. Splashed, it turns back into deep water.
      - A pike [threat 4] gasps <spot>, on new grass. Given a pond, it spits up a gold ring [worth 2], and attacks swimmers.
      - A chest [worth 3] shows <spot>, at the bottom of a sucking pool [harm 2 endure]. Inking ROAD there lifts it clear.
      levers:
      - at: hub
        text: The survey’s brass chain lies <spot>, one link short. Shown that their ten acres will be short too, the chainmen desert Pellam.
        snag: They cannot count past twenty, and trust only Wilmot, at <at side>, to count the links.
        rumour: A boy was dismissed for counting something twice at <where>.
      - at: far
        text: A thousand frogs lie gasping <spot>. Revived, they march on Pellam’s wet ink, and he loses every second round to shooing them.
        snag: They need a POND. That brings a starving heron [threat 3], seven feet tall.
        rumour: The last frogs from the drained creeks can be heard at <where>.
      secrets:
      - at: near
        text: A row of small graves lies <spot>, all from marsh fever. One is Pellam’s daughter. Where he has drained, the fever has stopped.
        out: Sedge’s daughter runs up. Marsh fever kills ten children a year, and she would rather lose the houses. Keep the marsh, or clear the villages and let Pellam start again?
        when: after
        end: If the marsh stays, so does the fever. If it is redrawn, four hundred people are homeless, and their children live.
        rumour: The surveyor takes off his hat whenever he sights on <where>.
      steps:
      - text: Every creek jerks straight. One runs through the party, wherever they are, flinging fish [harm 1 dodge].
      - text: Pellam misses his spare bottle. The chainmen go to question Gammer Sedge, and break up her punt.
        move: {chainmen: sedge}
      - text: The chainmen drag any captives to Pellam, to supply the last place names. The wall of water begins to lean.
        move: {chainmen: deep, sedge: deep}
      - text: Pellam signs the map. The whole marsh falls on the villages, and Gammer Sedge has nowhere to go home to.
      gate:
        text: A sheer cliff crosses the way [harm 2 dodge]. The word CLIFF is inked on top.
        ways: Lob something wet onto the word, ink a hill beside it, or send one climber with a flask.
      wandering:
      - A bull drawn by Pellam [threat 3] charges. It is blank on the far side, and dissolves if soaked.
      - A dotted line races across the ground, and a ditch opens behind it [harm 1 dodge].
      - Three evicted bog hags [threat 2] demand the party’s water, to sit in.
      errands:
      - goal: the first survey
        lead: A line of rotten striped poles leads in.
        text: Pellam’s first notebook lies <nook>, under a nest of adders [harm 2 endure]. It marks all three villages, in his own hand. Shown it, he falters, and writes nothing for two rounds.
      - goal: the old sea drain
        lead: A trickle of water runs in, uphill.
        text: A forgotten drain opens <spot>, plugged by a giant eel [threat 4]. With the eel out, the water can run to the sea, and Pellam can finish without drowning anything.
      ends:
      - If the map is voided, Gammer Sedge pays in mussel pearls [worth 3].
      - If Pellam signs it, the pasture is excellent. He is knighted, and asked to look at the sea.
    - trouble: grave-robbers
      titles: [Something Borrowed, The Sinking Bride, What the Marsh Was Given]
      shape: place
      centrepiece: Offering Pool
      opening: Gold given to this marsh stays given. Enoch, a peat cutter, dug up an offering, and put the torc on his daughter Thirza for her wedding. It will not come off. Now the marsh is pulling her down, and its dead are collecting. By moonset it must be repaid, with interest.
      hook: A bridegroom crawls out of the reeds, muddy to the ears. “The ground took her at the altar,” he says. “We got her onto a door, but the door’s going too.” He holds out a gold piece for your help, and at once sinks to the waist.
      rule: In each location, whoever carries the most gold sinks to the waist, until they lose it.
      rulings:
      - One coin is enough, and the party has the groom’s. Planting one on an enemy takes a hit.
      - The sunk can fight and throw, but move only if hauled.
      - Dropped gold floats. Bog Men never sink. Thirza always sinks, so leave her out when comparing gold.
      tick: whenever anyone pockets the marsh’s gold
      solution:
      - The party finds Thirza, at <at near>, learns who sinks, and gets her past Gedney.
      - They drag her to Enoch and to the grease, planting gold on enemies.
      - They decide what to give the pool, at <at deep>, and then defend the wedding.
      showdown:
        begins: When the party comes to pay, at <at deep>, the Bog Men gather, and hold up three fingers. Gedney stalks up, to claim the gold first.
        each-round: Gedney shoots at whoever is nearest the water. The Bog Men throw back any cheap gift, and throttle its giver [harm 2 endure].
        won: Give the pool three gifts. The torc is one, and Enoch’s sack another. Any other must be something that its giver will always miss, such as a singing voice.
        lost: The Bog Men take the nearest person down for ever, as one gift. They want the rest by moonset.
        after: The wedding resumes at <at door>. The landlord [threat 1] stalks in on stilts, with four bravos [threat 2], claiming the marsh’s gold, and the bride as surety. Rout them, or sink him with a coin, and he drops the claim.
      pieces:
        thirza:
          who: Thirza
          at: near
          look: A bride in a gold collar, kneeling on a slowly sinking door.
          text: She is <spot>, bailing with her shoe.
          wants: to finish getting married
          manner: Explains the sinking, and knows where her father and the eel grease are. Two people can drag her door.
          threat: {rank: 0}
        enoch:
          who: Enoch
          at: side
          look: A peat cutter in his best suit, sunk to the waist, hugging a sack.
          text: He is stuck <spot>, pretending to rest.
          wants: never to be poor again
          manner: Swears that the sack is turnips, and swings his spade at anyone near. He gives it up if he sees Thirza sinking with his own eyes.
          threat: {rank: 3}
        bogmen:
          who: the Bog Men
          at: deep
          look: Four flat, brown, leathery men, with nooses for neckties.
          text: They are <spot>, counting on their fingers.
          wants: the gold, and whoever is in it
          manner: Attack whoever has the most gold, unless it is being returned. They croak, “Three gifts.”
          threat: {rank: 3, number: 4}
        bailiff:
          who: Bailiff Gedney
          at: hub
          look: A stout man on stilts, with a crossbow and a saw.
          text: He stands <spot>, scanning the reeds.
          wants: the torc, for the landlord
          manner: Offers to remove the torc, and does not mind about the neck. Shoots if refused. He carries no gold, and one coin would topple him.
          threat: {rank: 3, armour: 1}
      uses:
      - Six gold-tipped arrows [worth 2] lie <nook>. Whoever is hit by one is carrying gold.
      - A wild boar [threat 4] is sunk <spot>, with a gold bangle [worth 3] on one tusk. Taking the bangle frees it.
      - A wedding cake stands <spot>, with a gold piece baked into every slice. Nobody hereabouts refuses cake.
      levers:
      - at: far
        text: A crock of eel grease lies <nook>. With it, the torc slides off Thirza, and can be given to the pool.
        snag: A huge eel [threat 3] is coiled round the crock. The grease dries if moved, so Thirza must be dragged here.
        rumour: The eel-catchers keep something at <where> that would get a cow through a keyhole.
      - at: side
        text: Enoch’s sack holds the rest of the stolen gold [worth 4]. The pool will accept it as one gift.
        snag: Its carrier sinks, and must be hauled, or pass it on. Gedney shoots anyone whom he sees with it.
        rumour: The bride’s father left the wedding early, for <where>, walking very heavily.
      secrets:
      - at: hub
        text: An eviction notice is nailed up <spot>. Enoch’s whole village owes rent. He dug up the gold to save their homes.
        out: A Bog Man offers the gold back, for seven years of anyone’s life. It would clear the village’s debts, and Thirza volunteers, once wed. Send somebody down, or refuse?
        when: after
        end: If nobody goes, the village stays in debt. A volunteer frees it, and returns in seven years, brown and quiet.
        rumour: The bailiff nailed something up at <where>, and the whole village went silent.
      steps:
      - text: The Bog Men leave the pool for <at hub>. On the way, one rises beside whichever of the party has most gold, and attacks.
        move: {bogmen: hub}
      - text: Gedney stalks over to Thirza with his saw, and shoots at anyone in the way.
        move: {bailiff: thirza}
      - text: The Bog Men seize Thirza, unless they are fought off or distracted, and tow her to the pool. She is in to the shoulders.
        move: {thirza: deep, bogmen: deep}
      - text: The moon sets, and the marsh closes over Thirza. Her veil stays on top.
        move: {thirza: gone}
      gate:
        text: The causeway has sunk under a gilded coach, leaving thirty feet of open mire [harm 2 endure].
        ways: Strip the gilding so that it rises, lay hurdles, or cross while a richer friend holds the marsh’s attention.
      wandering:
      - Two wedding guests [threat 1] embrace the party warmly, and slip gold earrings into their pockets.
      - A brown arm [threat 2] comes up through the path, and goes through the nearest purse.
      - A robber [threat 3] demands everybody’s gold. He is not from these parts.
      errands:
      - goal: the place where Enoch dug
        lead: A barrow track goes in shallow, and comes out deep.
        text: The Bog Queen [threat 3] lies <spot>, feeling her bare neck. Given any necklace, with an apology, she speaks the word that opens the torc.
      - goal: the eel-catcher’s sledge
        lead: Two smooth grooves run in over the mud.
        text: A mud sledge stands <spot>, beyond a bed of leeches [harm 1 endure]. Nobody riding it sinks, whatever they carry, and one person can push it at a run.
      ends:
      - If the marsh is paid, the wedding is finished with a rush ring. A bronze sword [worth 3] surfaces at the party’s feet, as change.
      - If Thirza is taken, she is dug up in a thousand years, looking just the same.
