frames:
  observatory:
    homes:
    - trouble: fallen-star
      titles: [The Fixed People, Our Turn to Look, A Catalogue of Persons]
      shape: hunter
      centrepiece: Great Telescope
      opening: Stars wandered freely until this observatory gave them numbers, which fixed them in place. Now Number Sixty-One has torn loose and come down the telescope to return the favour. It is numbering the staff, and hanging them in mid-air in pleasing patterns. When it has everyone, they will rise and become a constellation.
      hook: You only came in out of the snow. Now the porter hangs a yard above the mat, with a 12 burnt on his forehead, and frost has written 31 on one of your sleeves. “It’s pencilled you in,” he says. “Running won’t help. Take my chalk, and find the Astronomer.”
      rule: Chalk a number on anything, and it is fixed where it is, even in mid-air, until the number is rubbed off.
      rulings:
      - Chalking an enemy takes a hit. The fixed can talk, but cannot be moved or hurt.
      - Things chalked in mid-air make stairs.
      - Only 61 works on Sixty-One, and sends it home. Nobody can rub off its burnt numbers.
      tick: whenever Sixty-One fixes anyone
      solution:
      - The party consults Parvin, at <at near>, and hides from the Hounds by chalking each other.
      - Stalked by Sixty-One, they rescue Idris’s goat, and find the pipe.
      - They ambush the star, and then catch the staff.
      showdown:
        begins: The party picks a room for an ambush, and leaves somebody in plain view. Sixty-One comes to number them, with the Hounds.
        each-round: Sixty-One burns a number on the nearest person [harm 3 dodge]. The Hounds attack whoever holds chalk.
        won: Chalk 61 on the star, with one hit for each digit. Its glare spoils the attack, unless that comes from behind, from above or through smoke.
        lost: The fallen hang in The Teapot for good, as its spout. The star returns to <at deep>, and ignores that bait in future.
        after: The star goes, and its numbers fade. Nine servants, high above <at deep>, will drop in three rounds. Chalk them or catch them, while a starry Crab [threat 3 armour 1] scuffs out the party’s numbers.
      pieces:
        star:
          who: Number Sixty-One
          at: deep
          look: A tall, blinding figure with a ledger, its edges too sharp to look at.
          text: It stands <spot>, arranging nine hanging servants as The Teapot.
          wants: everyone catalogued, as it was
          manner: Asks each person to hold still, then attacks. It never looks up, or behind it. It ignores pleas, but stops for a round to note down a life story.
          threat: {rank: 5}
          special: Its finger burns on a number [harm 3 dodge]. Anyone felled by that is fixed, alive.
        parvin:
          who: Astronomer Parvin
          at: near
          look: A grey woman in three cardigans, with half a 7 burnt on her brow.
          text: She stands <spot>, fixed from the waist down, taking notes.
          wants: her staff back, and the sky left as it is
          manner: Explains that chalking 61 on the star would send it home. She knows of Idris and the pipe, and offers her gold quadrant [worth 3].
        hounds:
          who: the Hounds
          at: hub
          look: Two huge dogs, drawn in points of light joined by thin lines.
          text: They pace <spot>, leaving scorched paw prints.
          wants: to fetch specimens for Sixty-One
          manner: Attack anything that moves, and ignore the fixed. Each will paw the chalk off the other.
          threat: {rank: 3, number: 2}
        idris:
          who: Idris
          at: far
          look: An old shepherd, staring up at a small brown goat that hangs overhead.
          wants: his goat down
          manner: An assistant chalked his goat in mid-leap, twenty feet up, to save her from the Hounds. He refuses all talk of stars until she is safe.
          threat: {rank: 1}
      uses:
      - A meteor hangs <spot>, chalked 4 an instant before landing. Wiped, it hits whatever is beneath [harm 3 dodge].
      - Six chalked dinner plates climb like stairs <spot>, to a gold chronometer [worth 2]. Careless boots scuff them clean [harm 1 dodge].
      - A mountain bear [threat 4] rears <spot>, chalked 9. Melting snow is dripping very near the number.
      levers:
      - at: far
        text: Idris knew the star as Little Stray Kid. If he calls, it comes to any ambush without its Hounds.
        snag: His goat must be fetched down first. Wiped, she bolts for <at door>, and can be caught with food or chalk.
        rumour: A shepherd came to <where>, to ask what had become of his favourite star.
      - at: side
        text: A foul pipe lies <nook>. In a room full of its smoke, Sixty-One has no glare.
        snag: Parvin has confiscated the tobacco, and parts with it only for a promise to number the star.
        rumour: Smoking is forbidden, yet somebody used to cough a good deal at <where>.
      secrets:
      - at: near
        text: Parvin’s proof is hidden <nook>. Fixed stars stay awake. If Sixty-One goes home unnumbered, they all come loose, and ships will be lost.
        out: Before it goes, the star says that it spent ninety years awake, unable to blink. Wiping off the chalk frees every star, and sailors will be lost. Wipe it, or leave it?
        when: after
        end: If it is freed, the stars stroll, and ships must hug the coast. If numbered, it shines on the party wherever they go, awake.
        rumour: The Astronomer did one calculation at <where>, and then asked for brandy.
      steps:
      - text: A clear, cold voice starts counting. Sixty-One comes out to inspect its Hounds.
        move: {star: hub}
      - text: The Hounds run the party down, wherever they are, and attack for three rounds. Then they go to sniff at Idris.
        move: {hounds: idris}
      - text: Sixty-One comes to finish Parvin’s number. Everyone that it has fixed begins to shine, and rise a little.
        move: {star: parvin}
      - text: The catalogue is closed. The star rises with all that it has fixed, and a new constellation appears, with faces.
        move: {star: gone, parvin: gone, hounds: gone}
      gate:
        text: A shattered skylight hangs across the way, every falling shard chalked by a desperate assistant [harm 2 dodge].
        ways: Thread through slowly, wash the numbers off from a distance, or fix a board above and walk over.
      wandering:
      - A spark from the star [threat 2] flits up to take the party’s measurements, with red-hot callipers.
      - A terrified clerk [threat 1] with a stick of chalk tries to number everybody, for their own safety.
      - The Crab [threat 3 armour 1] has followed Sixty-One down, and is collecting on its own account.
      errands:
      - goal: the first star catalogue
        lead: A trail of scorched index cards leads in.
        text: The first catalogue lies <nook>, under a coiled starry serpent [threat 3]. Scrape out entry 61, and that star alone goes free, leaving the rest of the sky in place. It releases the staff in thanks.
      - goal: the eclipse cloak
        lead: The shadows beyond it are much too deep.
        text: A cloak cut from an eclipse hangs <spot>, so cold that it burns bare hands [harm 2 endure]. No star or Hound can see its wearer.
      ends:
      - If Sixty-One leaves without them, the staff all apply for day work.
      - If the catalogue closes, The Teapot rises every winter, and its mothers come out to wave.
    - trouble: surveyors
      titles: [Closer Than It Appears, The Wrong End, A Very Good Lens]
      shape: place
      centrepiece: Covered Lens
      opening: The lenses here are now so good that they really do bring things closer. The black telescope has been left pointing at a small dark moon, which will land on the valley by dawn. Its beasts are already jumping across. Bursar Lanfranc guards the telescope, because the moon is solid silver.
      hook: There is a new moon over the valley, and you can see the individual rocks. A night assistant, Yusra, points a spyglass from the mountain, and one by one you are beside her. “Sorry,” she says, handing it over. “You looked capable. Help me get to the black telescope.”
      rule: Whatever is viewed through a spyglass here jumps to the viewer’s side or, through the wrong end, to the farthest spot in sight.
      rulings:
      - It moves one thing or creature, up to a horse. The unwilling may duck [harm 0 dodge].
      - Anyone sent upwards falls [harm 2 dodge].
      - It moves nothing held or bolted down. Capping or breaking the black telescope does not stop the moon.
      tick: whenever the spyglass is pointed at the sky
      solution:
      - Yusra, at <at door>, lends her spyglass. The party tries it on the prospectors.
      - Pelted by the moon, they tame the Mooncalf, and show the prospectors a crater.
      - They turn the black telescope round, at <at deep>, and then send the Mooncalf’s mother home.
      showdown:
        begins: The black telescope, at <at deep>, is held on the moon by four iron bolts. When anyone touches it, Lanfranc whistles for the prospectors.
        each-round: Lanfranc sends one person to the roof beams, to fall [harm 2 dodge]. The prospectors swing picks at the rest.
        won: Undo the four bolts, at a round each. Then swing the telescope round and look through its wrong end, which sends the moon away.
        lost: The moon grinds off the roof, and falling stone kills Yusra. Lanfranc stays at the telescope, counting.
        after: The Mooncalf’s horse-sized mother [threat 4 armour 1] is eating the roof bolts at <at hub>. Lure her with iron to <at door>, where the moon is in sight. The spyglass’s wrong end then sends her home.
      pieces:
        yusra:
          who: Yusra
          at: door
          look: A silver-haired young woman, who walks as if she weighed very little.
          text: She waits <spot>, measuring the moon with her thumb.
          wants: the valley saved
          manner: Explains the spyglass, and comes along if asked. She knows where the Mooncalf and the crater are. She was a foundling.
          threat: {rank: 1}
        calf:
          who: the Mooncalf
          at: far
          look: A pale, eyeless, pony-sized beast, chewing a door handle.
          text: It is <spot>, eating the fittings.
          wants: iron, which it never had at home
          manner: Charges whoever carries the most iron, and eats the iron.
          threat: {rank: 4, armour: 1}
          special: It bounds across any room in one leap.
        lanfranc:
          who: Bursar Lanfranc
          at: deep
          look: A plump man in a fur gown, with a spyglass in his fist.
          text: He sits <spot>, pricing the moon by the ton.
          wants: the moon landed
          manner: Offers a share [worth 3] for going away, and attacks anyone who nears the telescope. Lead boots keep any lens from moving him.
          threat: {rank: 3, armour: 1}
          special: His own spyglass, reversed, sends a victim up to the roof beams.
        miners:
          who: the prospectors
          at: hub
          look: Four roped men, with picks and a great many empty sacks.
          text: They sit <spot>, round an anvil, drawing lots for craters.
          wants: first go at the silver
          manner: Fight anyone who talks of stopping the moon. Lanfranc has promised that it will land gently, and they hear no warnings.
          threat: {rank: 2, number: 4, armour: 1}
      uses:
      - A shaving mirror hangs <spot>. Set it down anywhere, and whoever views their reflection through the spyglass swaps places with the mirror.
      - A silver boulder [worth 3] has crashed <spot>, still red hot [harm 2 endure]. The spyglass could put it beside somebody.
      - A moon wasp [threat 3] is stuck <spot>, in a glass case. The spyglass moves it out, without opening anything.
      levers:
      - at: far
        text: Once fed, the Mooncalf follows the party like a dog. It would eat the black telescope’s bolts in one round.
        snag: It wants the prospectors’ anvil, or somebody’s whole suit of armour.
        rumour: Something at <where> has been eating the door handles.
      - at: side
        text: A crater smokes <spot>, where one pebble of moon landed. If the prospectors see it, they desert Lanfranc.
        snag: They must be tricked into coming, or moved by spyglass. More pebbles are falling [harm 2 dodge].
        rumour: Something very small made a very large noise at <where>.
      secrets:
      - at: near
        text: An old logbook lies <nook>. The black telescope fetched Yusra from that moon as a baby. Reversing it sends back everything that it ever brought.
        out: As the moon shrinks, Yusra starts to rise. She was born there. Finish, and lose her, or stop now, and leave the valley in its shadow for ever?
        when: after
        end: If Yusra goes, a tiny lamp signals from the moon each night. If the moon stays, six villages must move or grow mushrooms.
        rumour: The log for the night when Yusra was found has been hidden at <where>.
      steps:
      - text: Silver gravel rattles on the roofs. The prospectors come to silence Yusra, and attack whoever is with her.
        move: {miners: yusra}
      - text: The Mooncalf smells the party’s weapons and charges them, wherever they are. Afterwards it grazes by the way in.
        move: {calf: door}
      - text: The moon fills the sky, and knocks off a weathervane. Falling masonry hits anyone who is not under something solid [harm 2 dodge].
      - text: The moon rolls down the mountain and settles on six villages.
      gate:
        text: A lump of moon has taken out thirty feet of floor, leaving a long view of clouds [harm 3 dodge].
        ways: Send each other over by spyglass, fetch a beam across, or edge along the broken wall.
      wandering:
      - Three moon fleas [threat 2], as big as terriers, land on the warmest person.
      - A student [threat 1] looks at you through the wrong end of something, and one of you is suddenly far off.
      - An eagle [threat 2], fetched indoors by a birdwatcher, blames the first person it sees.
      errands:
      - goal: the landing calculation
        lead: A line of chalked figures runs in, growing shakier.
        text: A mathematician hides <spot> from a moon spider [threat 3]. Her figures show the valley flattened. One look at them turns the prospectors against Lanfranc.
      - goal: the lead-lined bonnet
        lead: A sign says that lens-proof clothing is kept beyond.
        text: A lead-lined bonnet lies <nook>, under a shelf of cracked lenses that fling a rummager about [harm 2 dodge]. No lens can move its wearer, who stays behind even if the moon goes home.
      ends:
      - If the moon is stopped, the valley takes up a collection [worth 3], and the observatory orders some worse lenses.
      - If it lands, silver becomes too common to spend, and Lanfranc dies poor.
