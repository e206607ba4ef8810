frames:
  mountain-pass:
    homes:
    - trouble: giants
      titles: [Back to Back, The Thousand-Year Sulk, Mother Says She’s Sorry]
      shape: place
      centrepiece: Parting Spring
      opening: The peaks are two sulking giants, and this pass is the gap in their bed. Their small son, Molehill, is forging apologies from each to the other. If they make up, they will roll together and crush the autumn caravan. Its mistress, Dolma, wants the boy stopped, and has already sent hunters.
      hook: You are crossing with the autumn caravan, six hundred strong, when the mountain on your left sighs. The road gets a yard narrower. Dolma, the caravan mistress, sends back word. The peaks are married, their little boy is reconciling them, and somebody must stop him before they embrace.
      rule: The mountains take every shout personally, so the ground where you point flinches open at an insult, and closes at an endearment.
      rulings:
      - Opening a crack under someone drops them [harm 1 dodge]. Closing it crushes them [harm 2 dodge].
      - An insult makes a doorway in rock. An endearment shuts a chasm.
      - No shout harms Molehill, or stops the peaks for long.
      tick: whenever an endearment crushes anyone
      solution:
      - Dolma, at <at near>, teaches shouting. The party gossips its way round Aunt Scarp.
      - They spoil the hunters’ keg, at <at side>, and recruit Gudrun, at <at far>.
      - Some settle Molehill, at <at deep>, while others shout the road open. Then they shift his aunt.
      showdown:
        begins: When the party reaches <at deep>, Molehill delivers an apology. The road, in sight below, starts closing on the caravan. Somebody must shout it open while the rest settle him.
        each-round: Molehill bowls a boulder, and any hunters attack. The road needs a fresh insult, and drops rocks on the shouter [harm 1 dodge]. After two rounds without one, it shuts.
        won: Get Molehill to sleep before the road shuts. It takes three kindnesses, such as a story or a lullaby. His parents then dare not stir.
        lost: The road snaps shut on Dolma and the first forty yaks. The rest of the caravan is trapped behind them.
        after: Aunt Scarp stretches out to gloat, right across the road at <at hub>. She gets up only for news of a scandal somewhere else. She slaps anyone who bores or insults her [harm 2 dodge].
      pieces:
        molehill:
          who: Molehill
          at: deep
          look: A stone boy the size of a bear, with chalk on his tongue.
          text: He kneels <spot>, lettering SORY on a slab.
          wants: his parents to face each other
          manner: Bowls boulders at anyone near, and drowns explanations by humming. He is overtired, and has never been hugged.
          threat: {rank: 4, armour: 2}
          special: A boulder knocks down everyone in a line [harm 2 dodge].
        scarp:
          who: Aunt Scarp
          at: hub
          look: A crag in a shawl of snow, sixty feet high, sitting down.
          text: She is settled <spot>, on a visit that has lasted eighty years.
          wants: to be proved right about the marriage
          manner: Swats anyone who passes without gossip. For any scandal, she tells Molehill’s pet name, Pebble. Calling him that counts as one kindness.
          threat: {rank: 5, armour: 2}
        hunters:
          who: Dolma’s hunters
          at: side
          look: Five people in goatskins, with sledgehammers and a keg.
          text: They are camped <spot>, drilling holes in a rock for practice.
          wants: the price of one broken boy
          manner: Attack rivals, and anyone who touches the keg. They would sell it for any real treasure.
          threat: {rank: 2, number: 5, armour: 1}
          special: Their leader shouts the ground open under archers.
        dolma:
          who: Dolma
          at: near
          look: A small, hoarse woman with a speaking trumpet.
          text: She stands <spot>, measuring the road with a string.
          wants: the pass open, this year and always
          manner: Teaches the shouts, and offers ten loaded yaks [worth 3]. She knows of Gudrun, and cannot call off the hunters.
          threat: {rank: 1}
      uses:
      - A tame chough perches <spot>. It screams “Darling!” at any sudden noise, and the nearest gap closes.
      - A merchant’s strongbox [worth 2] is pinched in a crack <spot>. A wolverine [threat 2] is stuck just beneath it.
      - A herdsman’s horn hangs <spot>. It carries a shout as far as the next location.
      levers:
      - at: side
        text: The hunters’ keg holds their only blasting powder. If it is soaked, stolen or bought, they go home.
        snag: One of them always sits on it, smoking. If he is startled, it explodes [harm 3 dodge].
        rumour: Somebody at <where> has powder enough to break a small hill.
      - at: far
        text: Gudrun, a cheesemaker with twelve children and enormous arms, sits <spot>. Her hug counts as two kindnesses.
        snag: She will not stir while the hunters have their keg. Then she needs shielding from Molehill’s boulders.
        rumour: Someone at <where> keeps asking who is looking after that child.
      secrets:
      - at: near
        text: Dolma’s book of insults lies <nook>. For thirty generations her family has read them to each giant, in the other’s name, to keep the road open.
        out: Molehill, yawning, asks who keeps shouting insults in his parents’ names. It is Dolma. Tell him, and the pass closes next spring, or lie?
        when: after
        end: If Molehill is told, the giants embrace in spring, and two countries lose their only road. If not, he tries again every autumn.
        rumour: Every caravan sends one person to <where>, with a book and a trumpet.
      steps:
      - text: The northern peak reads an apology, and sighs. Snow slides off its shoulder on to the party [harm 2 dodge].
      - text: The hunters set out with their keg, and stop to flatter Aunt Scarp. They shoot at anyone who follows.
        move: {hunters: hub}
      - text: The hunters reach Molehill, and he howls. Overhead a ridge lifts, opens five fingers and reaches across the sky.
        move: {hunters: molehill}
      - text: Both giants turn towards their child, and meet. There is no pass, and no caravan.
        move: {dolma: gone, hunters: gone}
      gate:
        text: The giants’ toes have met across this way, leaving a slit that opens and shuts [harm 3 dodge].
        ways: Insult them apart and run, tickle one with a pine tree, or climb over the instep.
      wandering:
      - A visiting cousin [threat 4], a mere foothill, picks one of you up to show to the family.
      - Two eagles [threat 2], carrying a slate covered in kisses, attack anyone who looks at it.
      - A lovesick muleteer bawls his sweetheart’s praises, and the gully you are in starts closing [harm 2 dodge].
      errands:
      - goal: Molehill’s toy
        lead: Small, deep footprints go in, a long time ago.
        text: A stone lamb lies <spot>, in the den of a cave bear [threat 4]. Molehill lost it three centuries back. He will put down his chalk and boulders to play with whoever returns it.
      - goal: the first quarrel
        lead: An old echo comes out of it, still grumbling.
        text: The words that began the sulk are frozen in an icicle <spot>, under a hundred others [harm 2 dodge]. They concern the blanket. Broken anywhere, it sets the clock back one step.
      ends:
      - If Molehill sleeps, the caravan gets through, with the last yak losing some hair.
      - If the giants embrace, there is one mountain, and in time several new hills.
    - trouble: quarantine
      titles: [Leave It at the Top, The Plague Stone, Other People’s Troubles]
      shape: escort
      centrepiece: Summit Cairn
      opening: For a thousand years travellers have left their troubles in stones, on the cairn at the top. The thaw has rolled down the worst, which holds a city’s plague. It will crack by nightfall. Pasang, the cairn’s keeper, needs it carried back. General Zeno has sent soldiers to get it for his catapult.
      hook: A black stone the size of a cheese bounds down the pass and stops at your feet, sweating. A marmot sniffs it, and dies. “Don’t touch!” calls an old woman, far above. “That’s a plague. Pack it in snow, and clear the road. Then run it to the top. You’re nearest.”
      rule: Spit on a stone here, and it takes one of your troubles, and gives it to whoever next touches it bare.
      rulings:
      - Each person can fill one stone a day, with a sickness, a fear or one blow’s damage.
      - A thrown wound hurts its target [harm 2 dodge]. Any other trouble costs them a round.
      - Cloth makes any lesser stone safe to hold. Nothing empties the Plague Stone.
      tick: whenever the Plague Stone is dropped or struck
      solution:
      - The party leaves the Plague Stone in snow, at <at door>. Pasang, at <at near>, teaches them to shed troubles.
      - They clear the road, fooling the soldiers with the stone from <at side>, and rigging the hoist at <at far>.
      - They run it from <at door> to <at deep>, and then calm Pasang.
      showdown:
        begins: When the Plague Stone leaves its snow, at <at door>, it starts to hiss. There is time for one run to the top.
        each-round: Even wrapped, the stone sickens its carrier in every room [harm 1 endure]. First any soldiers ambush, then the scree slides [harm 2 dodge], then the Heap blocks the road.
        won: Get the Plague Stone to the cairn, at <at deep>, where the cold quiets it. Carriers may take turns.
        lost: The stone chips, and Pasang throws herself on the splinter. She dies of plague. The rest rolls back to <at door>.
        after: The Heap falls apart, and a berserker’s rage [threat 4] possesses Pasang. It runs her towards <at door>, flinging other people’s ailments [harm 1 dodge]. Pin her unhurt and hold up a stone, for she spits at everything.
      pieces:
        pasang:
          who: Pasang
          at: near
          look: A very cheerful old woman, in three pairs of gloves.
          text: She is <spot>, gathering fallen pebbles with tongs.
          wants: the Plague Stone back on the cairn
          manner: Explains the spitting, and knows about the soldiers, the Heap, the hoist and a second black stone. She follows at her own pace.
          threat: {rank: 0}
        soldiers:
          who: Zeno’s soldiers
          at: hub
          look: Five slingers, suspiciously free of scars.
          text: They block the road <spot>.
          wants: to end a siege cheaply
          manner: Offer gold [worth 3] for the Plague Stone, and attack if refused. Warnings encourage them. They know only that it is black.
          threat: {rank: 2, number: 5, armour: 1}
          special: Each has one slingstone holding his own worst wound [harm 2 dodge].
        heap:
          who: the Heap
          at: deep
          look: A stooping giant of loose pebbles, all of them muttering.
          text: It paces <spot>, having slid off the cairn in the thaw.
          wants: somebody else to carry something
          manner: Attacks anyone who brings another stone. It rests for a round if someone takes one of its pebbles barehanded [harm 1 resist].
          threat: {rank: 4, armour: 2}
          special: Each blow leaves a stranger’s toothache, limp or stammer.
      things:
      - at: door
        text: The Plague Stone lies <spot>. Once out of snow, it lasts for one run uphill. It takes both arms, and gives the plague if touched bare [harm 3 endure].
      uses:
      - A pebble labelled INSOMNIA lies <nook>, beside one labelled CANNOT STAY AWAKE. The labels have been swapped.
      - A mitten lies <nook>, holding a flint with a fatal fall in it [harm 3 endure].
      - A porter sits <spot>, and will carry anybody’s wound for a day, at a price. He looks dreadful.
      levers:
      - at: side
        text: A second black stone sits <spot>, holding a regiment’s homesickness. If the soldiers take it for the plague, they all go home to their mothers.
        snag: A bad-tempered ram [threat 2] is standing on it. The soldiers grow suspicious if it comes cheap.
        rumour: There is a second black stone at <where>, and the ram on it keeps sighing.
      - at: far
        text: The keepers’ old hoist stands <spot>. Mended, it runs a line above the road, which lets the party miss the scree.
        snag: Its wheel is jammed with bare pebbles, each holding somebody’s vertigo [harm 2 resist].
        rumour: The old keepers never climbed the scree, thanks to something at <where>.
      secrets:
      - at: near
        text: Pasang’s tally stick lies <nook>. It shows that the Plague Stone’s place on the cairn now holds her own stone, with her grief for three sons in it.
        out: Pasang admits that her grief for three sons fills the plague’s place on the cairn. Will somebody bear that grief? Or shall the plague be sunk in ice, for posterity?
        when: after
        end: Whoever ends up with the grief mourns three boys, and knows their names. If the plague was sunk instead, a city will stand where it comes out.
        rumour: The keeper buried three sons near <where>, and was singing the next day.
      steps:
      - text: The soldiers come down to question Pasang, and take her gloves away.
        move: {soldiers: pasang}
      - text: The Plague Stone hisses, and the wind carries a fever to the party [harm 1 endure]. Any soldiers still hunting it climb back to lay an ambush.
        move: {soldiers: hub}
      - text: The Heap comes down to <at hub>, and attacks anyone who tries to pass. Any soldiers flee to <at side>.
        move: {heap: hub, soldiers: side}
      - text: The Plague Stone cracks. The wind takes half of it north, and half south.
      gate:
        text: Spilled stones cover this steep stretch, each holding an old broken leg. Hands are needed to climb [harm 2 endure].
        ways: Bind your hands in cloth, sweep a way with branches, or haul each other up by rope.
      wandering:
      - A pilgrim [threat 1] shakes hands warmly, with a pebble full of gout in his palm [harm 1 endure].
      - A wolf [threat 3] has trodden on somebody’s jealousy, and wants whatever you are carrying.
      - A rattle of small sorrows comes down the slope, and strikes any bare head [harm 1 resist].
      errands:
      - goal: the first keeper’s apron
        lead: Scraps of very thick leather mark the way in.
        text: A yak-hide apron hangs <spot>, on a frozen keeper [threat 3] who will not lend it without a reason. Its wearer catches nothing from any stone, and the Heap obeys them once.
      - goal: the one happy stone
        lead: Flowers are growing beside it, out of season.
        text: A white pebble lies <nook>, beyond a rotten snow bridge [harm 2 dodge]. A monk left his joy in it, finding it a distraction. Thrown into the Heap, it makes the whole thing sit down.
      ends:
      - If the Plague Stone is made safe, Pasang lets each of the party leave one old trouble on the cairn for ever.
      - If Zeno gets it, his siege ends in a week, and so does his army.
