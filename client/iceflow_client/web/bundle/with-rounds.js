import{H as y,M as F,P as I,Q as L,S as R,a as t,b as k,c as _,n,r as v,v as O,z as S}from"./page.js?{edition}";function T({index:e,...p}){return t`<ol class="pairings">
    ${p.view.played[e].tables.map((s,u)=>p.view.pairings[s]&&t`<${z} key=${s} ...${{...p,code:s}} number=${u+1} />`)}
  </ol>`}function z({code:e,number:p,...s}){var D;let{view:u,role:m,may:c,act:d}=s,{entrants:a,over:f,places:o,points:r,corrected:b,spare:l,deleted:$}=u.pairings[e],[g,C]=_(!1),w=()=>C(!1),x=u.played.some(i=>i.final&&i.tables.includes(e))?n("event.final"):n("event.table",{number:p}),P=f?o?b?n("event.corrected"):$&&n("event.deleted"):n("event.void"):n("event.is.playing"),q=a.map((i,h)=>h);o&&q.sort((i,h)=>o[i]-o[h]);let j=f?"replay":m.table===e?"to_table":"watch";return t`
    <li class=${k({ours:a.includes((D=m.entrant)!=null?D:-1)})}>
      <h3>${x} ${P&&t`<small class=${f?"":"playing"}>${P}</small>`}</h3>
      <ul>
        ${q.map(i=>t`<li>
              ${o&&t`<strong>${n(`place.${o[i]}`)}</strong>`}
              <${y} name="explorer-${i}" /><bdi>${v(u.entrants[a[i]])}</bdi>
              ${l!=null&&l.includes(i)?t`<small>${n("event.spare")}</small>`:r&&t`<span class="gain">+${r[i]}</span>`}
            </li>`)}
      </ul>
      <div class="actions">
        ${!$&&t`<a class="button" href=${O(e)} onClick=${S}>${n(`event.${j}`)}</a>`}
        ${f?c("correct_result")&&t`<button onClick=${()=>C(!0)}>${n("event.correct")}</button>`:c("end_table")&&t`<${F}
                label=${n("event.end_table")}
                question=${n("event.end_table.sure")}
                onConfirm=${()=>d("end_table",{table:e})}
              />`}
      </div>
      ${g&&t`<${I} title=${x} onClose=${w}><${A} ...${{...s,code:e,close:w}} /><//>`}
    </li>
  `}function A({view:e,act:p,code:s,close:u}){let{entrants:m,places:c}=e.pairings[s],[d,a]=_(c!=null?c:m.map(()=>1)),f=m.map((o,r)=>[r+1,n(`place.${r+1}`)]);return t`
    <${L}
      class="stack"
      onSend=${()=>(u(),p("correct_result",{table:s,places:d}))}
    >
      ${m.map((o,r)=>t`<${R}
            legend=${v(e.entrants[o])}
            name=${`place ${r}`}
            options=${f}
            value=${d[r]}
            onPick=${b=>a(d.map((l,$)=>$===r?b:l))}
          />`)}
      <p class="quiet">${n("event.correct.about")}</p>
      <button class="primary">${n("event.correct.save")}</button>
    <//>
  `}function U({view:e,role:p,may:s,act:u,shown:m=e.draft}){let[c,d]=_(null),a=c!==null&&e.draft.flat().includes(c)?c:null;function f(l){d(a===null?l:null),a!==null&&a!==l&&u("swap_seats",{one:a,other:l})}function o(l,$){let g=t`<${y} name="explorer-${$}" /><bdi
        >${v(e.entrants[l])}</bdi
      >`;return t`<li key=${$}>
      ${s("swap_seats")?t`<button aria-pressed=${a===l} onClick=${()=>f(l)}>${g}</button>`:g}
    </li>`}let r=e.played.length===e.rounds,b=a===null?n("event.swap"):n("event.swap.with",{name:v(e.entrants[a])});return t`
    ${s("swap_seats")&&t`<p class="quiet" role="status">${b}</p>`}
    <ol class="pairings draft">
      ${m.map(l=>{var $;return l.length>0&&t`<li class=${k({ours:l.includes(($=p.entrant)!=null?$:-1)})}>
            <h3>
              ${r?n("event.final"):n("event.table",{number:e.draft.indexOf(l)+1})}
            </h3>
            <ul>
              ${l.map(o)}
            </ul>
          </li>`})}
    </ol>
  `}export{T as a,U as b};
