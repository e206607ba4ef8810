frames:
  hunting-lodge:
    homes:
    - trouble: wild-hunt
      centrepiece: Trophy Hall
      titles:
      - The Finest Head Ever Taken
      - Sixteen Points
      - A Trophy Too Far
      opening: Margravine Isaure, mistress of this hunting lodge, had shot one of everything, so she sat up for the Wild Hunt and bagged its king. His head is on a plaque, complaining. His riders circle the house, closer each time, with nobody to call them off.
      signs:
      - A brass plate waits <nook>, engraved with a date and “Taken on the wing”.
      - Black blood has dripped <spot>, and small fir trees are sprouting from it.
      - A headless body in furs has been propped <spot>. Its fingers drum.
      - Servants crouch <spot>, counting the seconds between passes of the hooves.
      clock:
      - Every mounted head lifts its muzzle and bays.
      - Hooves cross the roof, and the logs start smoking.
      - The Hunt rides through, taking a trophy from every neck.
      want:
        who: the Antlered King
        text: The Antlered King’s head glares <spot>, from a plaque that nobody but <foe> can unfasten. Free it, and hounds will never follow you.
      foe:
        who: Margravine Isaure
        text: Margravine Isaure loads her rifle <spot>, and considers how you would look stuffed. She lives for her sporting reputation, and has never been quarry.
      levers:
      - text: A gun loader waits <spot>. He saw <foe> shoot the king as he knelt freeing a hare. Threaten to publish, and she yields.
        rumour: The loader gave notice the morning after, and went to drink at <where>.
      - text: A taxidermist has hidden living eyes <nook>. Fit them to any trophies, and the beasts will stalk <foe> until she gives in.
        rumour: Something at <where> blinks when the lid is lifted.
      secrets:
      - text: <foe> keeps a child’s riding boot <nook>. The Hunt took her son, and its king’s head is her only hostage.
        rumour: The margravine goes alone to <where> on one night every winter.
      - text: A maid has hidden the Hunt’s law <nook>. A restored king must kill before sunrise, and <want> has already chosen her.
        rumour: A kitchen maid read something at <where>, and has been packing ever since.
      wandering: A footman carries polish for the new trophy, by order of <foe>, weeping.
      beyond: Servants who gave notice after the famous shot have been meeting here, and one of them has the means to humble <foe>.
