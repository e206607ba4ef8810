troubles:
  giants:
    signs:
    - A shirt button lies <spot>, and has been laid for dinner for six.
    - One red hair is coiled <nook>, strong enough to moor a ship.
    - Someone has pitched camp <spot>, in a mitten.
    - A single crumb sits <spot>. Mice have opened a mine in it.
    - Stowed <nook> is a milk tooth, as heavy as an anvil.
    - A teardrop stands <spot>, waist high, with a moth swimming in it.
    - A dressmaker’s pin lies <spot>, and would do for a lance.
    - A real pony cart is parked <spot>, with a string tied on for pulling.
    - Somebody has hidden a nail paring <nook>, and begun making it a hilt.
    - A flea like a terrier crouches <spot>, considering whether you are worth it.
    - One grain of giant’s pepper waits <nook>, labelled IN CASE OF SWALLOWING.
    - A tailor sits <spot>, deafened for life by a whispered good morning.
    - Upturned <spot> is a thimble. Something inside is asking to be let out.
    - A bean rests <nook>, chained shut.
    - The sheep standing <spot> has been used to apply face powder.
    - Folded <nook> is one corner of a shopping list, reading “cows (pinch)”.
    spread:
    - A giant’s pocket was emptied over this place during the business with <foe>, and the small change alone is worth the trip.
    - Something huge sat down beside this place to think about <want>, and cracked open parts that had been shut for years.
    - This place has been picked up, shaken and put back nearly right, by someone looking for <want>.
    - Giant-killers stored their gear here while they studied <foe>, then saw one footprint and went into other trades.
    - A word that a giant said about <foe> took all night to rumble through this place, and nothing has hung straight since.
    - An enormous eye was put to this place on the day that <want> arrived, and several people left with the kettle on.
    wandering:
    - A ball of wool, higher than your head, rolls by and keeps unwinding.
    - A boy leads a cow, looking for anyone with beans.
    - Four porters stagger under one earring, arguing about their shares.
    - A harp runs past on little feet, screaming that it is being stolen.
    plots:
    - titles: [The Dolls’ Tea Party, Baby Wants You, Play Nicely]
      opening: A giant’s toddler has wandered here and is playing dolls with seven real people. She loves them very much. She has just discovered that dolls’ heads come off.
      clock:
      - A huge small voice announces that everybody likes pretend cake.
      - There is a snap, a scream, and a puzzled “Uh-oh.”
      - She gets overtired. None of the dolls survives the tantrum.
      want:
        who: Magistrate Akinwande
        text: Magistrate Akinwande, an escaped doll, crawls <spot> in a bonnet. He offers a blank pardon for getting the other six away from <foe>.
      foe:
        who: Little Gudda
        text: Little Gudda, a bear-sized toddler, sits <spot> with six living dolls. Her hugs break ribs. She is overdue a nap, and copies bigger girls.
      levers:
      - text: Gudda’s comforter, a chewed topsail, is bundled <nook>. Stroke her cheek with it, and <foe> is asleep in a minute.
        rumour: Something at <where> smells of tar and sour milk.
      - text: A girl waits <spot> with her stilts. Have her tower up and put dolls gently away, and <foe> will copy her.
        rumour: A very long girl has been seen stepping over things near <where>.
      secrets:
      - text: A label, unpinned from <foe> by <want>, is hidden <nook>. It says TOO SMALL, PLEASE BE KIND. She was abandoned, and needs a home.
        rumour: The magistrate unpinned something from the child’s frock at <where>.
      - text: Militia wait <spot> with crossbows. Once the hostages are clear they will shoot <foe>, on the orders of <want>.
        rumour: Men are winding something at <where>, and none will meet your eye.
      wandering: A sergeant with rouged cheeks, thrown away by <foe>, nurses a backward arm.
      beyond: At bedtime yesterday <foe> was here, and for a whole hour something kept her good.
    - titles: [A Heart Kept Elsewhere, The Contractor’s Grip, Father Is Tired]
      opening: A giant hid his heart for safety. Contractor Mauk has it here, and squeezes it to keep him digging canals. After three years, the heart is failing.
      clock:
      - A slow beat shakes everything, then stumbles.
      - The beat races. Miles off, something falls to its knees.
      - The beat stops, and the giant topples across a town.
      want:
        who: Ketterly
        text: Ketterly, the giant’s eight-foot youngest, kneels <spot>. Her family will move any one hill for whoever takes her father’s heart from <foe>.
      foe:
        who: Contractor Mauk
        text: Contractor Mauk sits <spot>, gloved, holding the heart. One squeeze makes the giant stamp, flooring you. He dreads its touch, and being cheated.
      levers:
      - text: A foreman sits <spot>. Touching the heart barehanded, he says, gives you the giant’s exhaustion. Get the gloves off <foe>, and he will collapse.
        rumour: A foreman at <where> once brushed against something, and cried for a week.
      - text: An ox heart, pickled by <want>, waits <nook>. Convince <foe> that this is the giant’s real one, and he will swap.
        rumour: The big girl carried a dripping parcel to <where>, then lost her courage.
      secrets:
      - text: An old reaper sits <spot>. When the giant last had his heart, he flattened her village in a temper. She wants the heart burned.
        rumour: The last survivor of Upper Saxby has come to <where>, asking about the heart.
      - text: A starving farmer pleads <spot>. One more day’s digging, which might kill the giant, would finish the canal and end five provinces’ famine.
        rumour: Thin people come to <where> to ask when the water will arrive.
      wandering: A signaller with two flags relays the orders of <foe> to the horizon.
      beyond: The heart was first hidden here, and people who hate <foe> have been coming back with ways of prising it from him.
    - titles: [The Giant’s Canary, Pretty Sir Amadis, Answers to Tweetie]
      avoid: [catacombs, glacier, saltmine, sea-caves]
      opening: Sir Amadis spent thirty happy years as a giantess’s songbird. Rescued against his will, he is calling her from here. She is short-sighted, and searches by patting.
      clock:
      - A fine tenor rings out. Far away, something says “Tweetie?”
      - Footsteps bounce everything an inch into the air.
      - A hand comes groping down, and flattens everything around the singer.
      want:
        who: Squire Benedetta
        text: Squire Benedetta slumps <spot>, sorry she ever rescued him. Silence <foe> or move him somewhere empty, and take the golden cage, worth a barony.
      foe:
        who: Sir Amadis
        text: Sir Amadis sings <spot>, in his open cage, and remains a deadly swordsman. He falls silent when covered up, and cannot abide a rival.
      levers:
      - text: The knight’s cage cover is folded <nook>, all daisies. Throw it over <foe>, and he tucks his head under one arm until morning.
        rumour: The squire dragged an acre of very fine silk to <where>.
      - text: A yodeller, formerly <worker>, practises <spot>. Hint that she is his replacement, and <foe> will chase her to any wilderness you choose.
        rumour: A noise near <where> has been curdling the milk, in perfect tune.
      secrets:
      - text: An old lady waits <spot> in her wedding dress. She spent everything on rescuing <foe>, and wants only to be recognised.
        rumour: Someone at <where> has kept a slice of cake for thirty years.
      - text: A giantess’s old servant waits <spot>. Only the singing of <foe> kept her mistress at home. Without him, she will take walks, through towns.
        rumour: Someone at <where> remembers what the giantess did before she kept a pet.
      wandering: A millet seed, tossed to tempt <foe>, comes bounding through like a boulder.
      beyond: The rescuers kept <foe> here until Sunday, and worked out how to get some peace.
