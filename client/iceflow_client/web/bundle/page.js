"use strict";(()=>{var mi=Object.defineProperty;var hs=t=>{throw TypeError(t)};var pi=(t,e,o)=>e in t?mi(t,e,{enumerable:!0,configurable:!0,writable:!0,value:o}):t[e]=o;var mo=(t,e,o)=>pi(t,typeof e!="symbol"?e+"":e,o),un=(t,e,o)=>e.has(t)||hs("Cannot "+o);var x=(t,e,o)=>(un(t,e,"read from private field"),o?o.call(t):e.get(t)),P=(t,e,o)=>e.has(t)?hs("Cannot add the same private member more than once"):e instanceof WeakSet?e.add(t):e.set(t,o),C=(t,e,o,n)=>(un(t,e,"write to private field"),n?n.call(t,o):e.set(t,o),o),E=(t,e,o)=>(un(t,e,"access private method"),o);var fn=(t,e,o,n)=>({set _(s){C(t,e,s,o)},get _(){return x(t,e,n)}});var B,gs,gi,He,dn,_o,ys,go,ws,mn,hn,yi,Ot=Symbol.for("pv"),$o={},bo=[],wi=/^m(i|n|o|s|text|space)$/,_s=Array.isArray,pn=bo.slice,Ze=Object.assign;function Qe(t){t&&t.parentNode&&t.remove()}function $s(t,e,o){var n,s,r,a={},i=arguments.length;for(r in e)r=="key"?n=e[r]:r=="ref"&&typeof t!="function"?s=e[r]:a[r]=e[r];return i>2&&(a.children=i>3?pn.call(arguments,2):o),Pt(t,a,n,s,null)}function Pt(t,e,o,n,s){var r={type:t,props:e,key:o,ref:n,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Ot,__v:s||++gs,__i:-1,__u:0};return!s&&B.vnode&&B.vnode(r),r}function xo(t){return t.children}function yo(t,e){this.props=t,this.context=e,this.__g=0}function et(t,e){if(e!=null){for(var o;e<t.__k.length;e++)if((o=t.__k[e])&&o.__e)return o.__e;if(typeof t.type!="function"||t.props.__P)return null}return t.__&&et(t.__,t.__i+1)}function ms(t){(8&t.__g||(t.__g|=8,He.push(t),_o++))&&dn==B.debounceRendering||((dn=B.debounceRendering)||queueMicrotask)(bs)}function bs(){try{for(var t,e,o,n,s,r,a,i=1;He.length;)if(B.__k&&B.__k(),He.length>i&&He.sort(ys),t=He.shift(),i=He.length,t&&8&t.__g&&(s=t.__P)&&(n=(e=t.__v).__e,r=[],a=[],(o=Ze({constructor:Ot},e)).__v=e.__v+1,B.vnode&&B.vnode(o),gn(s,o,e,t.__n,s.namespaceURI,32&e.__u?[n]:null,r,n||et(e),32&e.__u,a),o.__v=e.__v,o.__.__k[o.__i]=o,Ss(r,o,a),e.__=e.__e=null,o.__e!=n))for(;(o=o.__)&&o.__c&&!o.props.__P;)o.__e=null,o.__k.some(function(l){return l&&(o.__e=l.__e)})}finally{(_o=He.length)&&(dn||queueMicrotask)(bs)}}function xs(t,e,o,n,s,r,a,i,l,f,u){var m,p,h,y,g,w,_,b=n.__k||bo;for(_s(e)||(e=[e]),l=_i(o,e,b,l,w=e.length),m=0;m<w;m++)(h=o.__k[m])!=null&&(p=~h.__i&&b[h.__i]||$o,h.__i=m,_=gn(t,h,p,s,r,a,i,l,f,u),y=h.__e,(p.ref!=h.ref||8&p.__u)&&(p.ref&&yn(p.ref,null,h,p),h.ref&&u.push(h.ref,h.__c||y,h)),g=g||y,!(4&h.__u)||h.__v&&l&&l==p.__e&&typeof h.type=="function"?typeof h.type=="function"&&_!==void 0?l=_:y&&(l=y.nextSibling):l=vs(h,l,t,!p.__v),p.__&&(p.__=p.__e=null),h.__u&=-21);return o.__e=g,l}function _i(t,e,o,n,s){var r,a,i,l,f,u,m,p,h,y=o.length,g=y,w=0,_=0,b=t.__k=Array(s);for(r=0;r<s;r++)(a=e[r])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=b[r]=Pt(null,a):_s(a)?a=b[r]=Pt(xo,{children:a}):a.constructor===Ot&&a.__b?a=b[r]=Pt(a.type,a.props,a.key,a.ref,a.__v):b[r]=a,l=r+w,a.__=t,a.__b=t.__b+1,i=null,~(f=a.__i=$i(a,o,l,g))&&(g--,(i=o[f])&&(i.__u|=2)),i&&i.__v?(a.__u|=16,f==l-1?w--:f==l+1?w++:f!=l&&(f>l?w--:w++,_=1)):(~f||(s>y?w--:s<y&&w++),typeof a.type!="function"&&(a.__u|=4))):b[r]=null;if(_){for(u=[],m=[],r=0;r<s;r++)if((a=b[r])&&16&a.__u){for(w=0,p=u.length;w<p;)u[h=w+p>>1]<a.__i?w=h+1:p=h;u[w]=a.__i,m[r]=w+1}for(w=u.length;r--;)m[r]&&(m[r]==w?w--:b[r].__u|=4)}if(g)for(r=0;r<y;r++)!(i=o[r])||2&i.__u||(i.__e==n&&(n=et(i)),wn(i,i));return n}function vs(t,e,o,n){var s,r,a,i,l;if(typeof t.type=="function"){if(t.props.__P)return e;if(s=t.__k)for(r=0;r<s.length;r++)(a=s[r])&&(a.__=t,e=vs(a,e,o,!1));return e}for(e&&!e.parentNode&&(e=et(t))&&!e.parentNode&&(e=null),i=t.__e,l=e;l&&l.nodeType==8;)l=l.nextSibling;for(i!=l&&(!n&&o.moveBefore&&i.parentNode?o.moveBefore(i,e):o.insertBefore(i,e||null)),e=i;(e=e&&e.nextSibling)&&e.nodeType==8&&!e.data.startsWith("$s"););return e}function $i(t,e,o,n){var s,r=t.key,a=t.type,i=e[o],l=i&&!(2&i.__u);if(i===null&&r==null||l&&r==i.key&&a==i.type)return o;if(n>(l?1:0)){for(s=o-1;s>=0;s--)if((i=e[s])&&!(2&i.__u)&&r==i.key&&a==i.type)return s;for(s=o+1;s<e.length;s++)if((i=e[s])&&!(2&i.__u)&&r==i.key&&a==i.type)return s}return-1}function ps(t,e,o){o==null&&(o=""),e[0]=="-"?t.setProperty(e,o):t[e]=o}function po(t,e,o,n,s){var r,a;if(e=="style")if(typeof o=="string")t.style.cssText=o;else{if(typeof n=="string"&&(t.style.cssText=n=""),n)for(e in n)o&&e in o||ps(t.style,e);if(o)for(e in o)n&&o[e]===n[e]||ps(t.style,e,o[e])}else if(e[0]=="o"&&e[1]=="n")typeof o!="function"&&(o=null),(t.__e||(t.__e={}))[e]=o,o&&typeof n=="function"||(a=hn[e]||(hn[e]=bi(e)),(t.__a||(t.__a={}))[e]=mn,r=e!=(e=e.replace(ws,"$1")),(e=e.slice(2))[0]<"a"&&(e=e.toLowerCase()),o?t.addEventListener(e,a,r):t.removeEventListener(e,a,r));else{if(s=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in t)try{return void(t[e]=o==null?"":o)}catch{}if(typeof o=="function")return;o==null||o===!1&&e[4]!="-"?t.removeAttribute(e):t.setAttribute(e,e=="popover"&&o==1?"":o)}}function bi(t){return function(e){var o=this.__e;if(o){if(o=o[t],e[go]==null)e[go]=mn++;else if(e[go]<this.__a[t])return;return o(B.event?B.event(e):e)}}}function gn(t,e,o,n,s,r,a,i,l,f){var u,m,p,h,y,g,w,_,b,v,k,z,V,T,U,he,J,L,j=e.type;if(e.constructor!==Ot)return null;128&o.__u&&(l=32&o.__u,u=o.__c.__z)&&(e.__u|=l,m=r=[],u.nodeType==8?i=wo(u,r):r.push(u),i=r[0]||i),(u=B.__b)&&u(e);e:if(typeof j=="function"){p=a.length;try{if(_=e.props,b=(u=j.prototype)&&u.render,v=(u=j.contextType)&&n[u.__c],k=u?v?v.props.value:u.__:n,(h=o.__c)?(e.__c=h,2&h.__g&&(h.__g|=1)):(b?e.__c=h=new j(_,k):(e.__c=h=new yo(_,k),h.constructor=j,h.render=vi),v&&v.sub(h),h.state||(h.state={}),h.__n=n,h.__g|=8,h.__h=[],h.__k=[]),b&&(h.__s||(h.__s=h.state),j.getDerivedStateFromProps&&(h.__s==h.state&&(h.__s=Ze({},h.__s)),Ze(h.__s,j.getDerivedStateFromProps(_,h.__s)))),y=h.props,g=h.state,h.__v=e,o.__c){if(_!==y&&b&&!j.getDerivedStateFromProps&&h.componentWillReceiveProps&&h.componentWillReceiveProps(_,k),e.__v==o.__v&&!(8&h.__g)||!(4&h.__g)&&h.shouldComponentUpdate&&h.shouldComponentUpdate(_,h.__s,k)===!1){e.__v!=o.__v&&(h.props=_,h.state=h.__s,h.__g&=-9),e.__e=o.__e,e.__k=o.__k,e.__k.some(function(H){H&&(H.__=e)}),bo.push.apply(h.__h,h.__k),h.__k=[],h.__h.length&&a.push(h),i=et(o);break e}h.componentWillUpdate&&h.componentWillUpdate(_,h.__s,k),b&&h.componentDidUpdate&&h.__h.push(function(){h.componentDidUpdate(y,g,w)})}else b&&!j.getDerivedStateFromProps&&h.componentWillMount&&h.componentWillMount(),b&&h.componentDidMount&&h.__h.push(h.componentDidMount);h.context=k,h.props=_,h.__P=t,h.__g&=-5,z=B.__r,V=b?1:25;do h.__g&=-9,z&&z(e),u=h.render(h.props,h.state=h.__s,h.context);while(8&h.__g&&--V);b&&(bo.push.apply(h.__h,h.__k),h.__k=[]),h.state=h.__s,h.getChildContext&&(n=Ze({},n,h.getChildContext())),b&&o.__c&&h.getSnapshotBeforeUpdate&&(w=h.getSnapshotBeforeUpdate(y,g)),T=u&&u.type===xo&&u.key==null?u.props.children:u,_.__P&&(u=i,s=(t=_.__P).namespaceURI,l=r=null,o.props&&o.props.__P!=t&&(o.__k.some(function(H){H&&wn(H,H)}),o.__k=null),i=o.__k&&et(o,0)),i=xs(t,T,e,o,n,s,r,a,i,l,f),_.__P&&(e.__e=null,i=u),e.__u&=-161,m&&m.some(Qe),h.__h.length&&a.push(h),1&h.__g&&(h.__g&=-4)}catch(H){if(a.length=p,e.__v=null,l||r)if(H&&H.then){if(e.__u|=128|l,r){for(~(J=r.indexOf(i||void 0))||(J=r.length);(L=r[J-1])&&L.nodeType==8;)J--;for(;J<r.length;J++)if(L=r[J])if(r[J]=null,U){if(L==he)break}else{if(L.nodeType!=8)break;L.data.startsWith("$s")&&(he=wo(U=L))}}if(!U){for(;i&&i.nodeType==8&&i.nextSibling;)i=i.nextSibling;U=i}(u=wo(U=e.__c.__z||(e.__c.__z=U)))?(e.__e=U,i=u):e.__e=i,i=i&&i.nextSibling}else r&&r.some(Qe);else e.__e=o.__e;e.__k||(e.__k=o.__k||[]),e.__k.some(function(Xe){Xe&&(Xe.__=e)}),H&&H.then||ks(e),(u=o.__c)&&u.__v!=e&&((e.__c=u).__v=e),B.__e(H,e,o)}}else i=e.__e=xi(o.__e,e,o,n,s,r,a,l,f,t);return(u=B.diffed)&&u(e),i}function wo(t,e){if(t&&t.nodeType==8&&t.data.startsWith("$s"))for(var o=1;t=t.nextSibling;){if(t.nodeType==8){if(t.data.startsWith("$s"))o++;else if(t.data.startsWith("/$s")&&!--o)return t}e&&e.push(t)}}function ks(t){t&&(t.__c&&(t.__c.__g|=4),t.__k&&t.__k.some(ks))}function Ss(t,e,o){for(var n=0;n<o.length;)yn(o[n++],o[n++],o[n++]);B.__c&&B.__c(e,t),t.some(function(s){try{t=s.__h,s.__h=[],t.some(function(r){r.call(s)})}catch(r){B.__e(r,s.__v)}})}function xi(t,e,o,n,s,r,a,i,l,f){var u,m,p,h,y,g,w,_,b=o.props||$o,v=e.props,k=e.type;if(k=="svg"?s="http://www.w3.org/2000/svg":k=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),r){for(u=0;u<r.length;u++)if((y=r[u])&&(k?y.localName==k:y.nodeType==3)){t=y,r[u]=null;break}}if(!t){if(_=f.ownerDocument||document,!k)return _.createTextNode(v);t=_.createElementNS(s,k,v.is?v:f),i&&(B.__m&&B.__m(e,r),i=!1),r=null}if(k){if(f=k=="template"&&t.content||t,r=k=="textarea"&&v.defaultValue!=null?null:r&&pn.call(f.childNodes),!i&&r)for(b={},u=0;u<t.attributes.length;u++)b[(y=t.attributes[u]).name]=y.value;for(u in b)y=b[u],u=="dangerouslySetInnerHTML"?p=y:u=="children"||u in v||u=="value"&&"defaultValue"in v||u=="checked"&&"defaultChecked"in v||po(t,u,null,y,s);for(u in v)y=v[u],u=="children"?h=y:u=="dangerouslySetInnerHTML"?m=y:u=="value"?g=y:u=="checked"?w=y:i&&typeof y!="function"||b[u]===y||po(t,u,y,b[u],s);m?(i||p&&(m.__html==p.__html||m.__html==t.innerHTML)||(t.innerHTML=m.__html),e.__k=[]):(p&&(t.textContent=""),(k=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&wi.test(k))&&(s="http://www.w3.org/1999/xhtml"),xs(f,h,e,o,n,s,r,a,r?r[0]:o.__k&&et(o,0),i,l),r&&r.some(Qe)),i&&k!="textarea"||(u="value",k=="progress"&&g==null?t.removeAttribute(u):g==null||g===t[u]&&(k!="progress"||g)||po(t,u,g,b[u],s),u="checked",w!=null&&w!=t[u]&&po(t,u,w,b[u],s))}else b===v||i&&t.data==v||(t.data=v);return t}function yn(t,e,o,n){try{typeof t=="function"?e?e.__x=t(e)||1:n&&(n=n.__c||n.__e)&&(e=n.__x)&&(n.__x=null,typeof e=="function"?e():t(null)):t.current=e}catch(s){B.__e(s,o)}}function wn(t,e,o){var n,s,r,a;if(B.unmount&&B.unmount(t),!(n=t.ref)||n.current&&n.current!=t.__e||yn(n,null,e,t),n=t.__c){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(i){B.__e(i,e)}n.__P=n.__n=null}if(n=t.__k)for(a=0;a<n.length;a++)n[a]&&wn(n[a],e,typeof t.type!="function"||o&&!t.props.__P);o||((n=t.__c)&&(n=n.__z)&&(s=wo(n,r=[]))&&(n==t.__e&&r.some(Qe),Qe(s),Qe(n)),Qe(t.__e)),t.__e=t.__c=t.__=null}function vi(t,e,o){return this.constructor(t,o)}function Ts(t,e){var o,n,s,r;B.__&&B.__(t,e),e.nodeType==9&&(e=e.documentElement),n=(o=t&&32&t.__u)?null:e.__k,e.__k=Pt(xo,{children:[t]}),s=[],r=[],gn(e,e.__k,n||$o,$o,e.namespaceURI,n?null:e.firstChild?pn.call(e.childNodes):null,s,n?n.__e:e.firstChild,o,r),Ss(s,e.__k,r),e.__k.props.children=null}B={__e:function(t,e,o,n){for(var s,r,a;e=e.__;)if((s=e.__c)&&(e=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((a=(r=s.constructor)&&r.getDerivedStateFromError)&&s.setState(r.getDerivedStateFromError(t)),s.componentDidCatch&&(s.componentDidCatch(t,n||{}),a=1),a&&8&s.__g)return void(s.__g|=2)}catch(i){t=i}}throw _o=0,t}},gs=0,gi=function(t){return t!=null&&t.constructor===Ot},yo.prototype.setState=function(t,e){var o=this.__s;o&&o!=this.state||(o=this.__s=Ze({},this.state)),typeof t=="function"&&(t=t(Ze({},o),this.props)),t&&(Ze(o,t),this.__v&&(e&&this.__k.push(e),ms(this)))},yo.prototype.forceUpdate=function(t){this.__v&&(this.__g|=4,t&&this.__h.push(t),ms(this))},yo.prototype.render=xo,He=[],_o=0,ys=function(t,e){return t.__v.__b-e.__v.__b},go=Symbol(),ws=/(PointerCapture)$|Capture$/i,mn=0,hn={},yi=0;var Ps,ce,Es,_n=Object.is,vo=0,Os=[],ko=[],K=B,As=K.__r,Ms=K.diffed,Is=K.__c,Cs=K.unmount;function So(t){var e=Ps++;K.__h&&K.__h(ce,e,vo||t),vo=0;var o=ce.__H||(ce.__H={__:[],__h:[]});return o.__[e]||(o.__[e]={})}function $(t){return vo=1,ki(Ls,t)}function ki(t,e,o){var n,s=So(2);return s.t=t,s.__c||(s.__=[o?o(e):Ls(void 0,e),function(r){var a=(s.__N||s.__)[0],i=s.t(a,r);_n(a,i)||(s.__N=[i,s.__[1]],s.__c.setState({}))}],s.__c=ce,ce.__f||(ce.__f=!0,ce.shouldComponentUpdate=(n=ce.shouldComponentUpdate,function(r,a,i){var l=this.__H;if(!l)return!0;var f=!1,u=this.props!=r;if(l.__.some(function(p){p.__N&&(f=!0,_n(p.__[0],p.__N[0])||(u=!0))}),n){var m=n.call(this,r,a,i);return f?m||u:m}return!f||u}))),s.__}function S(t,e){var o=So(3);!K.__s&&bn(o.__H,e)&&(o.__P=!0,o.__=t,o.u=e,ce.__H.__h.push(o))}function ue(t,e){var o=So(4);!K.__s&&bn(o.__H,e)&&(o.__P=!1,o.__=t,o.u=e,ce.__h.push(o))}function I(t){return vo=5,we(function(){return{current:t}},[])}function we(t,e){var o=So(7);return bn(o.__H,e)&&(o.__=t(),o.__H=e),o.__}function Ds(t){for(var e,o=[],n=function(){try{Dt(e)}catch(s){t?K.__e(s,{__:(e=e.__P)&&e.__v}):(e.__c=function(){throw s},o.push(e))}};e=ko.shift();)n();ko=o}function Si(){var t;do for(Ds(1);t=Os.shift();){var e=t.__H;if(t.__P&&e)try{e.__h.some(Dt),e.__h.some($n),e.__h=[]}catch(o){e.__h=[],K.__e(o,t.__v)}}while(ko.length)}K.__k=Ds,K.__r=function(t){As&&As(t);var e=t.__c,o=e.__H;o&&(ce==e?e.__h=[]:(o.__h.some(Dt),o.__h.some($n)),o.__h=[],o.__.some(function(n){n.__N&&(n.__=n.__N),n.u=n.__N=void 0})),ce=e,Ps=0},K.diffed=function(t){Ms&&Ms(t);var e=t.__c;e&&e.__H&&(e.__H.__h.length&&Us(Os.push(e)),e.__H.__.some(function(o){o.u&&(o.__H=o.u)})),ce=null},K.__c=function(t,e){e.some(function(o){try{o.__h.some(Dt),o.__h=o.__h.filter(function(n){return!n.__||$n(n)})}catch(n){o.__h=[function(){throw n}]}}),Is&&Is(t,e)},K.unmount=function(t){Cs&&Cs(t);var e,o,n=t.__c;n&&n.__H&&(n.__H.__.some(function(s){try{if(s.__P&&s.__c){if(o===void 0){for(o=t.__;o&&(!o.__c||!o.__c.__P);)o=o.__;o=o&&o.__c}s.__P=o,Us(ko.push(s))}else Dt(s)}catch(r){e=r}}),n.__H=void 0,e&&K.__e(e,n.__v))};var Bs=typeof requestAnimationFrame=="function";function Ti(t){var e=function(){clearTimeout(o),Bs&&cancelAnimationFrame(n),setTimeout(t)},o=setTimeout(e,35),n=Bs&&requestAnimationFrame(e)}function Us(t){t!=1&&Es==K.requestAnimationFrame||((Es=K.requestAnimationFrame)||Ti)(Si)}function Dt(t){var e=t.__c;typeof e=="function"&&(t.__c=void 0,e())}function $n(t){t.__c=t.__()}function bn(t,e){return!t||t.length!=e.length||e.some(function(o,n){return!_n(o,t[n])})}function Ls(t,e){return typeof e=="function"?e(t):e}var Rs=function(t,e,o,n){var s;e[0]=0;for(var r=1;r<e.length;r++){var a=e[r++],i=e[r]?(e[0]|=a?1:2,o[e[r++]]):e[++r];a===3?n[0]=i:a===4?n[1]=Object.assign(n[1]||{},i):a===5?(n[1]=n[1]||{})[e[++r]]=i:a===6?n[1][e[++r]]+=i+"":a?(s=t.apply(i,Rs(t,i,o,["",null])),n.push(s),i[0]?e[0]|=2:(e[r-2]=0,e[r]=s)):n.push(i)}return n},Ns=new Map;function zs(t){var e=Ns.get(this);return e||(e=new Map,Ns.set(this,e)),(e=Rs(this,e.get(t)||(e.set(t,e=(function(o){for(var n,s,r=1,a="",i="",l=[0],f=function(p){r===1&&(p||(a=a.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?l.push(0,p,a):r===3&&(p||a)?(l.push(3,p,a),r=2):r===2&&a==="..."&&p?l.push(4,p,0):r===2&&a&&!p?l.push(5,0,!0,a):r>=5&&((a||!p&&r===5)&&(l.push(r,0,a,s),r=6),p&&(l.push(r,p,0,s),r=6)),a=""},u=0;u<o.length;u++){u&&(r===1&&f(),f(u));for(var m=0;m<o[u].length;m++)n=o[u][m],r===1?n==="<"?(f(),l=[l],r=3):a+=n:r===4?a==="--"&&n===">"?(r=1,a=""):a=n+a[0]:i?n===i?i="":a+=n:n==='"'||n==="'"?i=n:n===">"?(f(),r=1):r&&(n==="="?(r=5,s=a,a=""):n==="/"&&(r<5||o[u][m+1]===">")?(f(),r===3&&(l=l[0]),r=l,(l=l[0]).push(2,0,r),r=0):n===" "||n==="	"||n===`
`||n==="\r"?(f(),r=2):a+=n),r===3&&a==="!--"&&(r=4,l=l[0])}return f(),l})(t)),e),arguments,[])).length>1?e:e[0]}var c=zs.bind($s);function D(t){return Object.keys(t).filter(e=>t[e]).join(" ")}var _e="#17293b",Ei=[{hood:"M-11-11a11 11.5 0 1 1 22 0 11 10 0 1 1-22 0z",badge:"M-4 7a4 4 0 1 0 8 0 4 4 0 1 0-8 0"},{hood:"M0-31C5-24 11-18 11-11A11 10 0 1 1-11-11C-11-18-5-24 0-31z",badge:"M0 2l5 9H-5z"},{hood:"M-10-24h20q3 0 3 3v16q0 4-4 4H-9q-4 0-4-4v-16q0-3 3-3z",badge:"M-4 3h8v8h-8z"},{hood:"M-5-21a5.5 5.5 0 1 0-5.5 6A11 10.5 0 1 0 10.5-15a5.5 5.5 0 1 0-5.5-6q-5-2-10 0z",badge:"M0 1.5l5 5.5-5 5.5-5-5.5z"}];function xn(){return c`
    <svg class="art" aria-hidden="true">
      <defs>
        <linearGradient id="ice" x2="0.6" y2="1">
          <stop stop-color="#ffffff" />
          <stop offset="1" stop-color="#cfe9f7" />
        </linearGradient>
        <radialGradient id="deep" cx="0.5" cy="0.42" r="0.75">
          <stop stop-color="#135583" />
          <stop offset="1" stop-color="#082c4c" />
        </radialGradient>
        ${Ei.map(Ai)} ${Mi()} ${Ii()} ${Ci()} ${Bi()} ${Ui()} ${Pi()}
        <g id="floe" stroke=${_e} stroke-width="1.5" stroke-linejoin="round">
          <path d="M-14 0-7-12H7L14 0 7 12H-7z" fill="url(#ice)" />
        </g>
        <g id="card" stroke=${_e} stroke-width="1.5">
          <rect
            x="-11"
            y="-11"
            width="16"
            height="22"
            rx="3"
            fill="#8fc3e4"
            transform="rotate(-12)"
          />
          <rect x="-5" y="-11" width="16" height="22" rx="3" fill="#f4ead2" transform="rotate(8)" />
        </g>
      </defs>
    </svg>
  `}function oe({name:t,label:e}){let o=t.startsWith("explorer")?"-27 -32 54 54":["bear","tent","hut"].includes(t)?"-30 -32 60 60":"-16 -16 32 32";return c`
    <svg class="icon" viewBox=${o} role="img" aria-label=${e} aria-hidden=${!e}>
      <use href="#${t}" />
    </svg>
  `}var R=({of:t,seat:e})=>c`<${oe} name="explorer-${t.colours[e]}" />`;function Ai({hood:t,badge:e},o){return c`
    <g
      id="explorer-${o}"
      class="colour-${o}"
      stroke=${_e}
      stroke-width="1.6"
      stroke-linejoin="round"
    >
      <ellipse cy="21" rx="14" ry="3.5" fill=${_e} opacity="0.25" stroke="none" />
      <path d="M-8 14h6v7h-8q0-3 2-3zM8 14H2v7h8q0-3-2-3z" fill="#4a3626" />
      <path d="M-7-4q-8 3-9 14l4 1 1-2-1 7h24l-1-7 1 2 4-1Q15-1 7-4z" fill="currentColor" />
      <rect x="-12.5" y="13.5" width="25" height="4" rx="2" fill="#fff8ea" stroke-width="1.2" />
      <path d=${e} fill="#fff" stroke="none" />
      <path d=${t} fill="currentColor" />
      <circle cy="-11" r="7.8" fill="#fff8ea" stroke="none" />
      <circle cy="-11" r="5.2" fill="#d9a074" stroke="none" />
      <path d="M-2.2-12v1M2.2-12v1" stroke-linecap="round" />
    </g>
  `}function Mi(){return c`
    <g id="bear" stroke=${_e} stroke-width="1.8" stroke-linejoin="round" stroke-linecap="round">
      <ellipse cx="2" cy="17" rx="24" ry="4" fill=${_e} opacity="0.25" stroke="none" />
      <path d="M-4 4v12h7l1-12M9 4l1 12h7V4" fill="#d9cba6" />
      <circle cx="-14" cy="-13" r="3" fill="#d9cba6" />
      <path
        fill="#fff3d1"
        d="M-29-3l7-5q3-5 9-4l6 1q6-4 13-3 17-2 20 11 1 7-1 11v9h-9q0-3 2-3l-4-7q-9 3-18 0l-2 10h-9q0-3 2-3l-1-12q-6 1-13-1z"
      />
      <circle cx="-28" cy="-2.5" r="1.4" fill=${_e} />
      <path d="M-20-6.5v.3" stroke-width="2.4" />
    </g>
  `}function Ii(){let t="M-10-1a10 9 0 1 0 20 0 10 9 0 1 0-20 0M-5.5-1a5.5 4.8 0 1 0 11 0 5.5 4.8 0 1 0-11 0M3 8q4 4 10 3";return c`
    <g id="rope" fill="none" stroke-linecap="round">
      <path d=${t} stroke="#46290f" stroke-width="5.6" />
      <path d=${t} stroke="#dba356" stroke-width="3.2" />
      <path
        d=${t}
        stroke="#8d5a22"
        stroke-width="3.2"
        stroke-dasharray="1 3"
        stroke-linecap="butt"
      />
    </g>
  `}function Ci(){return c`
    <g id="fish" stroke=${_e} stroke-width="1.4" stroke-linejoin="round" transform="rotate(-15)">
      <path d="M6 0l9-7-2 7 2 7zM-4-6l5-4 2 6z" fill="#1b8fa6" />
      <path d="M-15 0Q-5-13 9 0-5 13-15 0z" fill="#4fd0dc" />
      <path d="M-6.5-4q2.5 4 0 8" fill="none" stroke-width="1" />
      <circle cx="-10" cy="-1" r="1.2" fill=${_e} stroke="none" />
    </g>
  `}function Bi(){return c`
    <g id="hut" stroke=${_e} stroke-width="1.6" stroke-linejoin="round">
      <path d="M9-20h6v12H9z" fill="#6b7480" />
      <path d="M-19-2 0-17 19-2v19h-38z" fill="#9c5a3c" />
      <path d="M-19 4h38M-19 10h38" stroke="#6e3a25" stroke-width="1" />
      <path d="M-24 0 0-20 24 0l-3 3L0-13-21 3z" fill="#fff" />
      <path d="M-12 17V3h9v14z" fill="#4a2b1b" />
      <path d="M4 2h9v8H4z" fill="#ffd66b" />
    </g>
  `}function Ui(){return c`
    <g id="tent" stroke=${_e} stroke-width="1.6" stroke-linejoin="round">
      <path d="M0-16v-15l13 4-13 5" fill="#e4472b" />
      <path d="M0-18Q-9 3-25 17h50Q9 3 0-18z" fill="#f5c752" />
      <path d="M0-18Q9 3 25 17H9Q2 2 0-18z" fill="#dd9f2f" />
      <path d="M0-3Q-3 10-8 17H8Q3 10 0-3z" fill="#5a3a1a" />
    </g>
  `}function Pi(){return c`
    <g id="crag" stroke-linejoin="round">
      <path d="M-32 22-10-22 3-2l9-11 21 35z" fill="#8095a8" />
      <path d="M-10-22 3-2l9-11 21 35H15L10 2 4 10l3 12H-6l3-16z" fill="#617689" />
      <path d="M-10-22l9 14-5-1-3 6-4-6-6 4zM12-13l7 12-5-2-3 4-5-7z" fill="#fff" />
    </g>
  `}function To(t,e,o,n){let s=vn(e.width/o,t.width/3,t.width),r=s*t.height/t.width,a=e.x+(e.width-s)*n.x;return kn(t,{x:a,y:e.y+(e.height-r)*n.y,width:s,height:r})}function Fs(t,e,o){let[n,s]=[e.x-o.x*e.width,e.y-o.y*e.height];return kn(t,{...e,x:n,y:s})}function Lt(t,e,{x:o,y:n}){return kn(t,{...e,x:o-e.width/2,y:n-e.height/2})}function kn(t,e){return{...e,x:vn(e.x,t.x,t.x+t.width-e.width),y:vn(e.y,t.y,t.y+t.height-e.height)}}var vn=(t,e,o)=>Math.min(Math.max(t,e),o);var tt=50*Math.sqrt(3),We=["N","NE","SE","S","SW","NW"];function O(t,e){let{x:o,y:n}=t.hexes[e];return{x:o*50,y:n*50}}function ie(t){let e=Object.values(t.hexes),[o,n,s]=[50*1.3,tt*.8,tt*.6];return{x:-o,y:-n,width:Math.max(...e.map(r=>r.x))*50+2*o,height:Math.max(...e.map(r=>r.y))*50+n+s}}var pe=t=>We.indexOf(t)*60;function ne(t,e,o){let n=e*Math.PI/180;return{x:t.x+o*Math.sin(n),y:t.y-o*Math.cos(n)}}var pt={x:0,y:0},$e=t=>t.map(({x:e,y:o})=>`${e.toFixed(1)},${o.toFixed(1)}`).join(" "),be=t=>$e(We.map(e=>ne(pt,pe(e)-30,t))),xe=({x:t,y:e})=>`translate(${t} ${e})`,Nt=({x:t,y:e})=>`translate(${t}px, ${e}px)`;function qe(t,e){let o=[...t].reduce((n,s)=>n*31+s.charCodeAt(0),e);return Math.abs(Math.sin(o*12.9898)*43758.5453)%1}var Hs={arrow:"M0 8V-8M-6-2l6-6 6 6",back:"M3-8l-8 8 8 8",next:"M-3-8l8 8-8 8",first:"M7-8l-8 8 8 8M-7-8V8",last:"M-7-8l8 8-8 8M7-8V8",play:"M-5-8 8 0-5 8z",pause:"M-4-8V8M4-8V8",cw:"M7 4A8 8 0 1 1 7-4M8-10v7H1",ccw:"M-7 4A8 8 0 1 0-7-4M-8-10v7h7",undo:"M-4-9l-5 5 5 5M-9-4H3A6 6 0 0 1 3 8h-6",close:"M-7-7 7 7M7-7-7 7",done:"M-8 0l6 6L8-6",menu:"M-8-7H8M-8 0H8M-8 7H8",help:"M-5-4a5 5 0 1 1 7 4.5Q0 1.5 0 4M0 9v.1",eye:"M-10 0Q0-13 10 0 0 13-10 0zM0 0v.1",chat:"M-9-8H9V5H0l-5 5V5h-4z",sound:"M-10-3h4l5-5V8l-5-5h-4zM3-3q3 3 0 6M6-7q7 7 0 14",silence:"M-10-3h4l5-5V8l-5-5h-4zM4-3l6 6M10-3 4 3",magnify:"M-9-2a7 7 0 1 0 14 0 7 7 0 1 0-14 0M4 4l6 6M-5-2h6M-2-5v6",shrink:"M-9-2a7 7 0 1 0 14 0 7 7 0 1 0-14 0M4 4l6 6M-5-2h6",warning:"M0-10 11 9h-22zM0-2v4M0 5.5v.1",screen:"M-10-8h20V5h-20zM-4 9h8",book:"M0-6Q-4-9-10-8V7q6-1 10 2 4-3 10-2V-8Q4-9 0-6V9"};function F({name:t,turned:e=0}){return c`
    <svg class="icon line" viewBox="-12 -12 24 24" aria-hidden="true">
      <path d=${Hs[t]} transform="rotate(${e})" />
    </svg>
  `}var Sn=t=>Hs[t];function X({glyph:t,label:e,...o}){return c`
    <button type="button" class="plain square" aria-label=${e} title=${e} ...${o}>
      <${F} name=${t} />
    </button>
  `}function Eo({board:t,path:e,to:o,side:n,look:s}){if(!e)return null;let r=e.map(p=>O(t,p));!o&&n&&r.push(ne(r[r.length-1],pe(n),tt*.8));let[a,i]=r,[l,f]=r.slice(-2),u=ne(f,Tn(l,f),-26),m=$e([ne(a,Tn(a,i),24),...r.slice(1,-1),u]);return c`
    <g class="course ${s}">
      <polyline class="casing" points=${m} />
      <polyline points=${m} />
      <path d="M0-10 10 8H-10z" transform="${xe(u)} rotate(${Tn(l,f)})" />
    </g>
  `}var Tn=(t,e)=>Math.atan2(e.x-t.x,t.y-e.y)*180/Math.PI;var Ws=46,Oi=3,Di=9;function Oe({board:t,id:e,degrees:o}){let n=t.floes[e],s=$e(We.flatMap(i=>qs(i,n.includes(i)))),r={transform:`rotate(${o}deg)`},a=[0,1,2].map(i=>ne(pt,qe(`${e}`,1)*360+i*38,27-i%2*12));return c`
    <g transform="translate(0 4)"
      ><polygon class="floe-side turning" points=${s} style=${r}
    /></g>
    <g class="turning" style=${r}>
      <polygon class="floe-top" points=${s} />
      <polyline class="floe-vein" points=${$e(a)} />
      ${n.map(i=>c`<polyline class="jagged" points=${$e(qs(i,!0))} />`)}
    </g>
  `}function qs(t,e){let o=pe(t),n=ne(pt,o-30,Ws),s=e?Oi*2:1;return Array.from({length:s+1},(r,a)=>{let i=ne(n,o+90,Ws*a/s);return e&&a%2?ne(i,o,-Di):i})}function js(t,e){return{explorers:e.explorers.map((o,n)=>{var s;return Li((s=t==null?void 0:t.explorers[n])!=null?s:[],o)}),degrees:Object.fromEntries(Object.values(e.floes).map(({id:o,turned:n})=>{var a;let s=(a=t==null?void 0:t.degrees[o])!=null?a:n*60,r=((n*60-s)%360+360)%360;return[o,s+(r>180?r-360:r)]}))}}function Li(t,e){let o=[...e];return[...t.map(s=>{let r=o.indexOf(s);return r<0?void 0:o.splice(r,1)[0]}).flatMap(s=>{var r;return(r=s!=null?s:o.shift())!=null?r:[]}),...o]}var Ni=170,Ri=matchMedia("(prefers-reduced-motion: reduce)");function Gs({board:t,game:e,colours:o,latest:n}){var p;let s=I(null),{explorers:r,degrees:a}=s.current=js(s.current,e),i=r.flatMap((h,y)=>h.map((g,w)=>({seat:y,hex:g,index:w}))),l=(p=n.find(h=>h.path))==null?void 0:p.path,f=h=>{var g;let y=t.hexes[h].kind==="station"||i.some(w=>w.hex===h);return c`<${ot} items=${(g=e.items[h])!=null?g:{}} crowded=${y} />`},u=Object.entries(e.floes).sort(([,h],[,y])=>h.id-y.id),m=h=>u.map(([y,{id:g}])=>c`<g
          key=${g}
          class="adrift"
          data-at=${y}
          style=${{transform:Nt(O(t,y))}}
          >${h(y,g)}</g
        >`);return c`
    <g class="floes"
      >${m((h,y)=>c`<${Oe} board=${t} id=${y} degrees=${a[y]} />`)}</g
    >
    <g>
      ${i.map(h=>{let{seat:y,hex:g,index:w}=h,_=i.filter(k=>k.hex===g),b=Fi(t,e,g,_.indexOf(h),_.length),v=(l==null?void 0:l[l.length-1])===g?l.slice(1,-1).map(k=>O(t,k)):[];return c`<${zi}
          key=${`${y} ${w}`}
          colour=${o[y]}
          ...${{hex:g,spot:b,way:v}}
        />`})}
    </g>
    <g>${m(f)}</g>
    <g>
      ${Object.keys(e.items).filter(h=>!(h in e.floes)).map(h=>c`<g key=${h} style=${{transform:Nt(O(t,h))}}
              >${f(h)}</g
            >`)}
    </g>
  `}function ot({items:t,crowded:e=!1}){let{bear:o=0}=t,n=["rope","fish"].filter(r=>t[r]),s=e||o>0;return c`
    ${Array.from({length:o},(r,a)=>{let i=e||o>1?.75:1,[l,f]=e?[14+a*4,-20+a*17]:[(a-(o-1)/2)*16,-7+(a-(o-1)/2)*17];return c`<use
        key=${a}
        class="bear arriving"
        href="#bear"
        transform="translate(${l} ${f}) scale(${i})"
      />`})}
    ${n.map((r,a)=>{let i=(a-(n.length-1)/2)*(s?27:31);return c`
        <g
          key=${r}
          class="arriving"
          transform="translate(${i} ${s?23:0}) scale(${s?.8:1.05})"
        >
          <use href="#${r}" />
          ${t[r]!==1&&c`<g class="count"><circle cx="10" cy="-10" r="9" /><text x="10" y="-5">${t[r]}</text></g>`}
        </g>
      `})}
  `}function zi({colour:t,hex:e,spot:o,way:n}){let s=I(null),r=`${Nt(o)} scale(${o.size})`,a=I({hex:e,transform:r});return ue(()=>{var u;let i=a.current;if(a.current={hex:e,transform:r},i.transform===r||Ri.matches)return;let l=i.hex===e?[]:n.map(m=>`${Nt(m)} scale(1)`),f={duration:450+l.length*Ni,easing:"ease-in-out"};(u=s.current)==null||u.animate({transform:[i.transform,...l,r]},f)},[r]),c`<g ref=${s} class="explorer" data-at=${e} style=${{transform:r}}
    ><use class="arriving" href="#explorer-${t}"
  /></g>`}function Fi(t,e,o,n,s){var p;let{x:r,y:a}=O(t,o),{rope:i,fish:l,bear:f}=(p=e.items[o])!=null?p:{},u=["station","camp"].includes(t.hexes[o].kind),m=(n-(s-1)/2)*Math.min(32,60/Math.max(s-1,1));return{x:r+(f?m*.7-15:m),y:a+(u?13:i||l?-6:2),size:s>2?.85:s>1||f?1.05:1.15}}var Hi=["station","drift"],Wi=["station","airlift","place","move","flee"];function Ks(t,e){return{origin:t,turned:0,fixed:t!==void 0,walkers:e}}function De(t,{origin:e,turned:o}){return t.filter(n=>n.to&&n.at===e&&(n.kind!=="place"||n.turned===o))}function nt(t,e){let{origin:o,target:n}=e;return n?De(t,e).filter(s=>s.to===n):t.filter(({at:s,kind:r})=>!Wi.includes(r)&&(s===o||!o&&r==="take"))}function Ys(t,e){let o=De(t,e).map(n=>n.to);return new Set(o.length||e.origin?o:t.map(n=>n.at))}function Vs(t,e,o){let[n,...s]=De(t,e).filter(i=>i.to===o);if(!n)return{selection:qi(t,e,o)};let r=o===e.target;return n.kind==="place"&&r?{selection:Rt(e,1)}:s.length===0&&!n.airlift&&(r||Hi.includes(n.kind))?{selection:e,play:n}:{selection:{...e,target:o,missed:void 0}}}function Rt(t,e){return{...t,turned:(t.turned+e+6)%6,missed:void 0}}function zt({origin:t,turned:e,fixed:o,walkers:n}){return{origin:o?t:void 0,turned:e,fixed:o,walkers:n}}function qi(t,e,o){let{origin:n,fixed:s,missed:r,walkers:a}=e;if(o===n)return zt(e);let i=(f="")=>(a==null?void 0:a.includes(f))||t.some(({at:u,kind:m})=>u===f&&m==="move"),l=!i(n)||i(o)||o===r;return!s&&l&&t.some(({at:f})=>f===o)?{origin:o,turned:0,walkers:a}:{...e,target:void 0,missed:o}}var ji=be(47);function Ao({board:t,game:e,choices:o,selection:n,preview:s}){var _,b,v,k,z,V;let{origin:r,target:a,turned:i,missed:l}=n,f=De(o,n),u=nt(o,n),m=(_=e.decision)==null?void 0:_.drawn,p=r?[]:o.filter(({kind:T})=>T==="move").map(T=>T.at),h=s!=null?s:a?u[0]:void 0,y=h?[h]:u.filter(({side:T})=>T),g=(T,U)=>c`<${Ft} ...${{board:t,hex:T}}>${U}<//>`;function w({kind:T,at:U=""}){if(T==="divert")return c`<use class="ghost" href="#bear" y="-8" />`;if(T!=="drift")return null;let{id:he,turned:J}=e.floes[U];return c`<g class="ghost"><${Oe} board=${t} id=${he} degrees=${J*60} /></g>`}return c`
    ${[...new Set(p)].map(T=>g(T,Le("ready")))}
    ${(b=e.decision)!=null&&b.at?g(e.decision.at,Le("danger")):g(r,Le("selected"))}
    ${f.map(T=>{let U=D({aim:!0,picked:T.to===a,chase:T.kind==="divert"});return g(T.to,[w(T),Le(U)])})}
    ${m&&g(a,c`<${Oe} board=${t} id=${m.id} degrees=${i*60} /><${ot} items=${m.items} />${Le("selected")}`)}
    ${y.map(T=>c`<${Eo} board=${t} ...${T} look=${T.kind==="divert"?"chase":""} />`)}
    ${Object.entries((v=h==null?void 0:h.ropes_left)!=null?v:{}).map(([T,U])=>g(T,c`<g class="left-behind" transform="translate(-25 18) scale(0.8)"
          ><circle r="17" /><${ot} items=${{rope:U}}
        /></g>`))}
    ${Object.entries((k=h==null?void 0:h.tolls)!=null?k:{}).map(([T,U])=>g(T,c`<g class="left-behind toll" transform="translate(27 17) scale(0.8)"
          ><circle r="17" /><${ot} items=${{fish:U}}
        /></g>`))}
    ${Ki(f,h).map(T=>g(T.to,c`<${Gi} ...${T} />`))}
    ${(h!=null&&h.airlift?[(z=h.to)!=null?z:h.at]:(V=h==null?void 0:h.exposed)!=null?V:[]).map(T=>g(T,c`<path
          class="peril"
          d=${Sn("warning")}
          transform="translate(28 20) scale(1.3)"
        />`))}
    ${g(l,c`<path class="missed" d=${Sn("close")} transform="scale(2)" />`)}
  `}function Ft({board:t,hex:e,children:o}){return e?c`<g transform=${xe(O(t,e))}>${o}</g>`:null}var Le=t=>c`<polygon class="ring ${t}" points=${ji} />`;function Gi({cost:t={},tolls:e}){var s,r;let o=[...Array((s=t.rope)!=null?s:0).fill("rope"),...Array((r=t.fish)!=null?r:0).fill("fish")],n=o.length*23+20;return c`
    <g class=${D({price:!0,toll:e})} transform="translate(0 -36)">
      <rect x=${-n/2} y="-12" width=${n} height="24" rx="12" />
      <path d="M${7-n/2} 0h7" />
      ${o.map((a,i)=>c`<use href="#${a}" transform="translate(${(i-(o.length-1)/2)*23+6} 0) scale(0.7)" />`)}
    </g>
  `}function Ki(t,e){let o=({cost:r})=>{var a,i;return((a=r==null?void 0:r.rope)!=null?a:0)+((i=r==null?void 0:r.fish)!=null?i:0)},n=t.filter(({kind:r})=>r!=="divert").sort((r,a)=>o(a)-o(r));return[...new Map([...n,...e!=null&&e.to?[e]:[]].map(r=>[r.to,r])).values()].filter(o)}var Js=new Map,fe=()=>{var t;return(t=N("name"))!=null?t:""},Te=t=>Q("name",t);function Ee(t){var n,s;let e=(s=(n=N(`spare.${t}`))==null?void 0:n.split(`
`))!=null?s:[],o=[N(`token.${t}`,"sessionStorage"),N(`token.${t}`),...e];return[...new Set(o)].flatMap(r=>r||[])}function je(t,e){let o=Ee(t).filter(n=>n!==e);o.length>0&&Q(`spare.${t}`,o.slice(0,8).join(`
`)),Q(`token.${t}`,e)}function Xs(t,e){let[o]=Ee(t);je(t,e),!(!o||!gt().includes(t))&&(je(t,o),Q(`token.${t}`,e,"sessionStorage"))}var gt=()=>{var t,e;return(e=(t=N("games"))==null?void 0:t.split(" ").filter(Boolean))!=null?e:[]};function st(t,e){let o=gt().filter(n=>n!==t);Q("games",(e?[t,...o]:o).slice(0,50).join(" "))}function Ne(){let t=crypto.getRandomValues(new Uint8Array(16));return Array.from(t,e=>e.toString(16).padStart(2,"0")).join("")}function N(t,e="localStorage"){var o,n;try{return(n=(o=Js.get(t))!=null?o:window[e].getItem(`iceflow.${t}`))!=null?n:void 0}catch{return}}function Q(t,e,o="localStorage"){try{window[o].setItem(`iceflow.${t}`,e)}catch{Js.set(t,e)}}var Qs={title:"Ice Flow","title.table":"Ice Flow · {code}","title.ours":"Your turn · Ice Flow","link.connecting":"Connecting…","link.reconnecting":"Reconnecting…","link.old_host":"That host's link is out of date. The server printed the present one when it started.","name.label":"Your name","name.other":"Another player on this screen","name.default":"Explorer","lobby.tagline":"Be the first to lead three explorers from Alaska to Siberia, over the drifting ice.","lobby.tables":"Tables on {server}","lobby.none":"No table is waiting for players. Make one and share its link.","lobby.open":"Waiting for players","lobby.playing":"In play","lobby.finished":"Finished","lobby.more":"Show more","lobby.empty":"{count} seats free","lobby.empty.one":"1 seat free","lobby.join":"Join","lobby.watch":"Watch","lobby.return":"Return","lobby.see":"Replay","lobby.credit":"An unofficial version of the board game Ice Flow (Ludorum Games, 2008), with its own board and art.","lobby.mine":"My games","lobby.tutorial":"Tutorial","lobby.rules":"Rules","lobby.tv":"TV view","lobby.invite":"Others join by scanning this, or at","lobby.import":"Open a saved record","lobby.importing":"Opening the record…","new.bot":"Play against a bot","new.heading":"Set up a table","new.seats":"Players","new.floes":"Floes that you may move","new.floes.free":"Yours or empty","new.floes.own":"Only yours","new.create":"Make a table","new.level":"The bot's strength","new.quick_start":"Setup","new.quick_start.true":"Quick start","new.quick_start.false":"Placed by players","new.starter":"Start player","new.starter.random":"At random","new.starter.chosen":"Chosen","new.starter.vote":"Best bear","new.clock":"Minutes each, plus 10 s a turn","new.clock.none":"None","new.fair_start":"Start player's edge","new.fair_start.false":"As in the rules","new.fair_start.true":"Fair start","new.hints":"Hints","new.hints.false":"None","new.hints.true":"Allowed","new.board":"Board","new.rules":"Passing a bear","new.rules.2":"Costs a fish","new.rules.1":"Free (rules 1)","seating.heading":"Table {code}","seating.floes.free":"You may move your own floes and empty ones.","seating.floes.own":"You may move only floes that carry your explorers.","seating.quick.false":"Players place the first pieces.","seating.quick.true":"The first pieces are placed for you.","seating.empty":"Empty seat","seating.sit":"Sit down","seating.share":"Add","seating.bot":"Add {level} bot","seating.leave":"Leave","seating.start":"Start the game","seating.fill":"Waiting for players","seating.waiting":"Waiting for whoever made the table to start the game","seating.invite":"Send this link to players and spectators","seating.random":"The start player is drawn by lot.","seating.clock":"The clock gives each {minutes} min, plus {increment} s a turn.","seating.empty.bot":"Empty, or a bot:","seating.fair_start":"Fair start: the start player's edge is made up for.","seating.hints":"Hints are allowed.","seating.board":"The board is {board}.","seating.rules.1":"Passing a bear is free, by rules 1.","seating.rules.2":"Passing a bear costs a fish.","seating.vote":"The players vote on who starts: the best polar bear impression wins.","seating.before":"So far played by {name}","seating.outset":"The position that this table plays on from","table.lobby":"To the lobby","table.record":"Save the record","table.moves":"Moves","table.spectators":"{count} watching","table.moves.label":"Moves, from the latest","board.label":"The board","board.west":"Siberia","board.east":"Alaska","board.magnify":"Zoom in","board.shrink":"See the whole board","board.name.diomede":"Diomede","board.name.bering":"Bering","board.size":"{columns}×{rows}","prompt.ours":"Your turn.","prompt.theirs.station":"{name} is placing an explorer.","prompt.theirs.place":"{name} is placing a floe.","prompt.theirs.turn":"{name} is taking a turn.","prompt.theirs.bear":"{name} must deal with the bear on {at}.","prompt.theirs.airlift":"{name} is being air lifted from {at}.","prompt.watching":"You are watching.","prompt.won":"{name} wins!","prompt.drawn":"The game is drawn.","prompt.ours.named":"{name}, your turn.","prompt.bear":"A bear on {at}!","prompt.bear.named":"{name}, a bear on {at}!","result.camps":"All three explorers are in Siberia.","result.no_moves":"No explorer has moved for 20 rounds.","result.bots_alone":"The bots have played 100 rounds.","result.too_long":"It has as many steps as a record holds.","result.last_seat":"Everyone else is out of the game.","result.agreed":"The players agreed to it.","result.forced_camp":"A seat that cannot win was forced into its third camp.","result.closed":"The table was closed.","result.unfinished":"The record ends here.","advice.station":"Pick a marked station in Alaska for an explorer.","advice.place":"Pick a marked hex for this floe.","advice.turn_floe":"Turn the floe, then place it. Each red side takes a rope to cross.","advice.both":"Pick a floe or an explorer, or draw a new floe.","advice.floe_left":"Pick a floe to move, or draw one.","advice.take_first":"Take an item now if you want it. Then pick a floe to move, or draw one.","advice.explorer_left":"Pick an explorer to move, or end your turn.","advice.last":"Use your explorers' last option, or end your turn.","advice.explorer":"The marked places are within reach of {at}. Pick one to see the way.","advice.selected":"Choose what to do on {at}.","advice.confirm":"Confirm, or pick another place.","advice.bear":"Drive it off along an arrow, or flee to a place ringed in green.","advice.bear.flee":"You cannot drive it off. Flee to a place ringed in green.","advice.bear.divert":"You cannot flee. Drive it off along an arrow.","advice.bear.either":"You can drive the bear there, or flee there yourself.","advice.airlift":"There is no way out. Pick a station to be flown back to.","advice.end":"End your turn, or undo.","advice.prices":"There is more than one way there. Choose what to pay.","action.in_hand":"Drawn: {floe}. Its card: {items}.","action.turn.cw":"Turn the floe clockwise","action.turn.ccw":"Turn the floe anticlockwise","action.place":"Place on {to}","action.drift":"Drift to {to}","action.drift.off":"Drift off the board","action.recycle.off":"Recycle and draw","action.rotate.cw":"Rotate right","action.rotate.ccw":"Rotate left","action.draw":"Draw a floe","action.move":"Move to {to}","action.flee":"Flee to {to}","action.airlift":"Fly to {to}","action.take":"Take on {at}","action.fish":"Fish","action.divert":"Drive it to {to}","action.divert.off":"Drive it away","action.end":"End turn","action.end.early":"End without an explorer action?","action.cancel":"Cancel","action.station":"Put on {to}","action.undo":"Undo","players.you":"you","players.bot":"bot","players.away":"away","players.home":"{count} in camp","players.rucksack":"Rucksack","players.lent":"bot stands in","players.resigned":"resigned","players.time":"out of time","players.wins":"Wins in this series: {count}","item.rope":"rope","item.fish":"fish","stock.floe":"in the bag","stock.card":"cards","stock.card.one":"card","stock.rope":"ropes","stock.rope.one":"rope","stock.fish":"fish","stock.bear":"bears","stock.bear.one":"bear","step.station":"put an explorer on {to}","step.place":"placed a floe on {to}","step.drift":"drifted {at} to {to}","step.move":"moved from {at} to {to}","step.fish":"went fishing","step.divert":"drove a bear from {at} to {to}","step.drift.off":"drifted {at} off the board","step.rotate.cw":"rotated {at} right","step.rotate.ccw":"rotated {at} left","step.recycle.off":"recycled the floe on {at}","step.flee":"fled from {at} to {to}","step.airlift":"was flown from {at} back to {to}","step.take.rope":"took a rope on {at}","step.take.fish":"took a fish on {at}","step.divert.off":"drove the bear on {at} away","step.paying":"{step} for {cost}","common.close":"Close","common.no":"No","common.yes":"Yes","common.copy":"Copy","common.copied":"Copied","common.qr":"QR code of the link","common.menu":"Menu","common.save":"Save","list.separator":", ","list.clause":"; ","settings.title":"Settings","settings.language":"Language","settings.translation":"The Chinese translation is model-written.","settings.theme":"Look","settings.theme.auto":"As the device","settings.theme.light":"Light","settings.theme.dark":"Dark","settings.sound":"Sound on your turn","settings.sound.on":"On","settings.sound.off":"Muted","level.easy":"easy","level.normal":"normal","level.hard":"hard","bot.Walrus":"Walrus","bot.Narwhal":"Narwhal","bot.Puffin":"Puffin","bot.Beluga":"Beluga","vote.call":"Everyone: do your best polar bear impression! {count} of {total} have voted, and the last vote starts the game.","vote.ballot":"The best bear, says {name}","vote.close":"Start with the votes so far","vote.tally":"Votes for the best bear: {votes}.","vote.none":"Nobody voted, so the start player was drawn by lot.","menu.draw":"Offer a draw","menu.draw.sure":"Offer a draw?","menu.resign":"Resign","menu.resign.sure":"Give up this game?","menu.pause":"Pause the clocks","menu.resume":"Resume","menu.mute":"Mute","menu.unmute":"Unmute","menu.mute_spectators":"Mute spectators","menu.unmute_spectators":"Unmute spectators","menu.close":"Close the table","menu.close.sure":"End it for everyone?","menu.remove":"Remove","menu.remove.sure":"Remove them from the table?","menu.hand_over":"New device","menu.hand_over.sure":"Their present device loses the seat. Go on?","menu.move_seat":"Play on another device","menu.seat_link":"Private: whoever opens this link plays this seat","menu.lend":"Let a bot stand in","menu.take_seat":"Take its seat","menu.share":"Share","menu.watch_link":"A link only to watch","menu.rename":"Rename","menu.ask_seat":"Ask for its seat","offer.draw":"A draw is offered by {names}.","offer.accept":"Accept","offer.accept.sure":"Agree to a draw?","offer.decline":"Decline","offer.withdraw":"Withdraw","offer.paused":"The clocks are paused.","offer.away":"{name} is away.","offer.bot_seat":"{name} is a bot.","offer.awaited":"{name} has not come to the table yet. Their clock waits.","offer.asked":"{name} asks to play in place of the bot {bot}.","offer.admit":"Let them","offer.admit.sure":"Give them the seat?","ending.rematch":"Rematch","ending.next":"To the rematch","ending.lobby":"Lobby","chat.title":"Chat","chat.none":"Nobody has said anything yet.","chat.say":"Say something","chat.send":"Send","chat.mute":"Mute {name}","chat.unread":"Unread lines of chat: {count}","rewind.back":"A step back","rewind.next":"A step on","rewind.play":"Replay what happened","rewind.pause":"Pause the replay","rewind.slider":"Step of the game","rewind.showing":"Step {count} of {total}.","rewind.live":"Back to live","rewind.end":"To the end","rewind.ours":"Your turn! You are looking back.","tv.title":"TV view","tv.join":"Scan to join, or go to","tv.idle":"The next game will appear here.","island.Big Diomede":"Big Diomede","island.Little Diomede":"Little Diomede","island.Diomede":"Diomede","hex.sea":"water","hex.camp":"camp","hex.station":"station","hex.cliff":"cliff","hex.island":"island","hex.smooth":"smooth floe","hex.jagged":"floe, jagged {sides}","hex.explorer":"explorer of {name}","hex.current":"current {side} {count}","hex.source":"source","hex.free":"free","way.station":"put an explorer here","way.place":"place the floe here","way.drift":"drift here","way.move":"move here, cost: {cost}","way.flee":"flee here, cost: {cost}","way.divert":"drive the bear here","way.airlift":"fly here","side.N":"north","side.NE":"north-east","side.SE":"south-east","side.S":"south","side.SW":"south-west","side.NW":"north-west","count.rope":"{count} ropes","count.rope.one":"1 rope","count.fish":"{count} fish","count.bear":"{count} bears","count.bear.one":"1 bear","owed.floe.false":"Floe action: owed","owed.floe.true":"Floe action","owed.explorer.false":"Explorer action: optional","owed.explorer.true":"Explorer action","warning.airlift":"Careful: this leaves no way out from the bear. Your explorer would be flown back to Alaska.","warning.exposed":"Careful: a bear sent to {places} would leave you no way out but an air lift to Alaska.","warning.toll":"The price includes {count} fish to get past the bears on {places}.","warning.toll.one":"The price includes a fish to get past the bear on {places}.","help.title":"Help card","help.goal":"Goal.","help.goal.text":"Get your three explorers into three different camps in Siberia.","help.floe":"One floe action, always.","help.floe.text":"Drift a floe with the current, rotate one, or draw a new one.","help.explorer":"One explorer action, if you like.","help.explorer.text":"Move as far as you can pay for and take an item there; or just take; or fish: one rope for two fish.","help.rope":"Ropes.","help.rope.text":"Each jagged side that you cross costs one.","help.fish":"Fish.","help.fish.text":"Swimming one hex of water costs one. Your rucksack holds three items.","help.bear":"Bears.","help.bear.text":"Drive one off for a fish, or flee. If you can do neither, you are flown back to Alaska.","help.keys":"Keys: arrows move over the board, N and P leap between marked hexes, Enter picks, Esc lets go. A goes to the buttons and B to the board. R turns a drawn floe, U undoes, E ends the turn.","help.toll":"The toll.","help.toll.text":"To go past a bear, or on from its place, throw it a fish. The bear stays.","help.toll.none":"This table plays by rules 1, in which passing a bear is free.","tutorial.title":"Tutorial","tutorial.rival":"Rival","tutorial.next":"Next lesson","tutorial.play":"Play a game","tutorial.later":"The rules allow that, but this lesson is about something else.","tutorial.back":"The lesson before","tutorial.skip":"Skip this lesson","lesson.drift":"Drift.","lesson.drift.1":"Your orange explorers start in Alaska, on the right. Ice will carry them west. Pick the floe on I7, then its ghost: the arrows say how far it drifts.","lesson.drift.2":"Now it lies by your station. Pick your explorer on J4, then the floe, and confirm.","lesson.drift.3":"That is a whole turn: one floe action, and one explorer action, in either order. End it.","lesson.drift.done":"You are on the ice. A floe carries whoever stands on it.","lesson.rope":"Ropes.","lesson.rope.1":"Each red, jagged side costs a rope to cross. Two lie between you and G4, and you have one rope. Pick the floe on G4 and rotate it.","lesson.rope.2":"One rope will do now. Pick your explorer on I5, then G4, and confirm.","lesson.rope.3":"Your rope stays behind, for anyone to find. Where you stop, you may take one item: take this rope.","lesson.rope.done":"Your three explorers share one rucksack, which holds three items.","lesson.swim":"Swimming.","lesson.swim.1":"A fish pays for a swim across one hex of water. Pick your explorer on G4, then the island on E5, and confirm.","lesson.swim.2":"Islands never drift. Take the fish that lies here.","lesson.swim.3":"You still owe a floe action. This time, draw a new floe.","lesson.swim.4":"Its card says what lies on it. Pick one of the marked sources, turn the floe as you like, and place it.","lesson.swim.done":"New ice starts at a source, and the current brings it on.","lesson.bear":"Bears.","lesson.bear.1":"You may also stop beside a bear if you bring it a fish. Move your explorer from E5 to D4.","lesson.bear.2":"Throw the fish, and the bear swims after it in a straight line. Pick a direction. Your rival is to the south…","lesson.bear.done":"Whoever a bear reaches must drive it on or flee, or be flown back to Alaska. Keep a fish!","lesson.camp":"Camps.","lesson.camp.1":"Two of your explorers are in Siberia. The camp on A3 has one of yours, and takes no second. Drift your floe from B2.","lesson.camp.2":"Now move your explorer from B4 into the camp on A4.","lesson.camp.done":"Three explorers in three camps: you win! You know enough to play.","lesson.toll":"The toll.","lesson.toll.1":"A bear sits between you and C4. To get past, you must throw it a fish. Pick your explorer on E5, then C4, and confirm.","lesson.toll.done":"The fish is gone and the bear stays, so the next to come must pay too. Without a fish, a bear bars the way.","rules.title":"The rules","rules.ours":"ours","rules.about":"This version follows a summary of the published game's rules. Its boards, floes and cards are its own, and the numbers here are those of the boards that come with it. Where the summary is silent we settled the point, and marked the sentence like this.†","rules.goal":"The race","rules.goal.text":`Two to four players each lead three explorers from the stations of Alaska to the camps of Siberia. The first with all three in camps wins at once.
A camp never takes two explorers of one colour. An explorer who enters a camp stays there.† Anywhere else, at most two explorers stop on one place.`,"rules.goal.figure":"The last step into a camp.","rules.setup":"Setup","rules.setup.text":`Whoever does the best polar bear impression starts. In the reverse of the playing order, players put their explorers on stations, one at a time. Then they draw and place twelve floes, none on a source and none touching another. If there is no such hex, a floe may touch.†
Each player's explorers share one rucksack, with a rope and a fish in it. It holds three items at most.† The box has 15 ropes, 15 fish and 5 bears.† Nothing is hidden.`,"rules.turn":"A turn","rules.turn.text":"You must do one floe action, and may do one explorer action. They come in either order.† If no floe action is possible, you may end your turn without one.†","rules.floes":"Floe actions","rules.floes.text":`You may drift or rotate a floe that carries an explorer of yours. Unless the table says otherwise, you may also move a floe with no explorer on it.†
Drift: the floe goes as many hexes as its own hex has arrows, with all that is on it. At a fork you pick the direction. It stops early before a floe, an island or the shore.† At the edge an empty floe returns to the bag, and one with an explorer stops.
Rotate: turn the floe by one side, either way.
Draw: take a floe from the bag and a card for what lies on it, and place it on a free source, turned as you like. A Diomede card puts its items on an island, and another card is drawn.† When all 16 cards are used, they form the deck again.† If the bag is empty, first recycle a floe without explorers whose drift takes it off the board.`,"rules.floes.figure":"Two arrows: this floe drifts two hexes north.","rules.explorers":"Explorer actions","rules.explorers.text":`Move: one explorer goes as far as the rucksack pays for, picking nothing up on the way. Each jagged side crossed costs a rope, which is left lying where that leg began. A move may pass full places, enters no hex twice, and never walks from shore to shore.†
Take: where the move stopped, take one rope or fish. Doing your floe action first gives that up.† Without a move, any explorer may take from where it stands.† Items lie on islands and stations too.†
Fish: return one rope, and take two fish.`,"rules.explorers.figure":"One jagged side, so one rope. It is left behind.","rules.swimming":"Swimming","rules.swimming.text":"For one fish an explorer swims through one hex of water, and climbs out on any side of it. Jagged sides still cost ropes, and a rope used to climb out floats away. No swim crosses two hexes of water, but a move may have several swims.†","rules.swimming.figure":"A swim to the island.","rules.bears":"Bears","rules.bears.text":`You may stop where there are bears only with a fish for each.† When a bear and an explorer meet, that comes before all else, even in another player's turn.
Divert: pay a fish, and the bear goes in a straight line to the first floe or island, or off the board. It cannot go to the shore, to a floe with two bears, or back to a place that it has just been driven from. Nor can it go to an island with two.† If it lands on an explorer, that player is next.
Flee: move away at the usual cost, the toll included. A flight may not stop at a bear, takes nothing, and is not your explorer action.†
Air lift: if you can do neither, your explorer is flown back to a station.†`,"rules.bears.figure":"Where a fish can send this bear.","rules.table":"At this table","rules.table.text":"You may undo your own steps of this turn, but not past a draw or a rival's decision.† Whoever resigns or runs out of time is played on by a bot, and cannot win.† A game is drawn when all agree, or after 20 rounds in which no explorer moves.†","rules.islands":"The Diomede islands","rules.islands.text":`The island in the middle of the board stands for two real ones. Big Diomede is Russian and Little Diomede is American, and less than four kilometres of water lie between them. So does the International Date Line, which is why they are called Tomorrow Island and Yesterday Island.
Vitus Bering sighted them in August 1728, on the feast of Saint Diomedes. An Iñupiat village stands on Little Diomede to this day. In a hard winter the ice joins the two.`,"rules.islands.figure":"One island here stands for both.","rules.toll":"The toll","rules.toll.text":`To go on from a place with bears, throw one fish for each bear there. The fish go to the supply, and the bears stay. Without the fish, a bear bars the way.
So whoever stops on a bear and then flees pays just as one who walks past. Only the first leg of a flight from a bear that was driven onto you is free.†
A table may instead play by rules 1, which have no toll.`,"rules.toll.figure":"Past the bear, for a fish.","door.password":"Password","door.enter":"Come in","door.checking":"Checking…","door.changed":"The password has been changed. Ask the host for the new one.","door.unreachable":"The server does not answer. Still trying…","terminal.looking":"Looking for servers on this network…","terminal.which_server":"Which server? Type its number.","terminal.none_found":"No server answered. Some networks block the search: give the address that the host sees, as in `iceflow play 192.168.1.5`.","terminal.no_game":"No game is on at this server. Make a table, or name one with --table.","terminal.full":"Every seat is taken. The table's maker starts the game.","terminal.start":"Start, {name} first","terminal.vote":"Best bear: {name}","terminal.accept_draw":"Accept the draw","terminal.links":"Links: to share, and to your seat","terminal.which_seat":"Say whom: a player's name, or a seat's number from 1.","terminal.stock":"Bag {bag}, cards {cards}","terminal.type":"A step or a command. Tab completes it.","terminal.advice.station":"Pick a green station for an explorer.","terminal.advice.place":"Pick a green hex for this floe. R turns it.","terminal.advice.bear":"Drive it to a violet hex, or flee to a green one.","terminal.advice.bear.flee":"You cannot drive it off. Flee to a green hex.","terminal.advice.bear.divert":"You cannot flee. Drive it off.","terminal.advice.airlift":"No way out: pick a station to be flown to.","terminal.legend.explorers":"explorers","terminal.legend.jagged":"jagged sides","terminal.legend.current":"current","terminal.keys.lobby":"↑↓ choose  Enter go  Tab name  q quit","terminal.keys.table":"←↑↓→ Tab point  Enter pick  1-9 act  : type  t chat  m menu  ? help  q lobby","terminal.keys.replay":"[ back  ] on  a play  l to the end  h ask the hard bot  ? help  q quit","terminal.keys.past":"[ and ] step, A plays, H asks the hard bot, L to the latest.","terminal.keys":"Keys: arrows or the mouse point at a hex, Tab leaps between marked ones, Enter picks, Esc lets go. R turns a drawn floe, D draws, U undoes, E ends the turn. [ and ] step through the game, and L returns. Ctrl+Q quits, and keeps your seat.","terminal.steps":"Steps: station J2, drift D4 S, rotate D4 cw, draw, place D1 2, recycle D8 S, move J2 I2 H2, take H2 rope, fish, divert NE, end.","terminal.commands":"Commands: say TEXT, undo, hint, resign, offer (a draw), decline, rematch, link, sit NAME, name NAME, leave, admit BOT, deny BOT, vote WHO, lend WHO. For the table's maker: bot LEVEL, start WHO, pause, resume, mute WHO, unmute WHO, remove WHO, handover WHO, close.","plain.lobby":`Type a number, a table's code, "new 3" for three seats, "new 3 easy" to fill them with bots, or quit.`,"plain.ask":"Type a number, a step, or help.","plain.confirm":"Type yes or no.","plain.no_such_number":"Nothing on offer has that number. Type choices to hear them again.","plain.help":"To find out: board, look D4, choices, menu, rules. To go: lobby, or quit, which keeps your seat.","plain.explorers":"explorers on {places}","plain.carries":"carries {items}","plain.clock":"{minutes} min {seconds} s left","plain.none":"nothing","plain.stock":"Floes in the bag: {bag}. Cards in the deck: {cards}. In the supply: {items}.","plain.turning":"To turn it, type its step with one of these as the last number:","plain.costs":"costs {items}","plain.gains":"gives {items}","plain.says":"{name} says: {text}","plain.boards":'To pick a board, end with "on" and one of: {boards}.',"study.title":"Analysis","study.chances":"Chances of winning","study.chart":"Each player's chances of winning, turn by turn","study.turning_points":"Turning points","study.swing":"Turn {turn}: {name} went from {before} to {after}","study.swing.other":"Turn {turn}, by {player}: {name} went from {before} to {after}","study.ask":"Ask the hard bot","study.hint":"Hint","study.thinking":"The hard bot is thinking…","study.advice":"The hard bot would {steps}.","study.branch":"Play on from here","study.branch.as":"In whose place?","study.turn":"Turn","study.after":"After turn {turn}","notice.asking":"The players have been asked whether you may have the seat.","notice.removed":"You were removed from your seat.","notice.moved":"Your seat was moved to another device.","notice.denied":"The players would rather keep their bot.","news.joined":"{name} has sat down.","news.left":"{name} has left the table.","news.removed":"{name} was removed.","news.moved":"{name}'s seat has moved to another device.","news.renamed":"A player is now called {name}.","news.asked":"{name} asks for a bot's seat.","news.denied":"{name} was not given the seat.","news.starts":"{name} goes first.","news.undid":"{name} took a step back.","news.resigned":"{name} resigned.","news.time":"{name} ran out of time.","news.draw_offered":"{name} offers a draw.","news.draw_declined":"{name} declined the draw.","news.draw_withdrawn":"{name} withdrew the offer of a draw.","news.draw_lapsed":"{name}'s offer of a draw has lapsed.","news.lent":"A bot stands in for {name}.","news.arrived":"{name} is here.","news.paused":"The clocks are paused.","news.resumed":"The clocks run again.","news.rematch":"{name} asks for a rematch.","advise.station":"put an explorer on {to}","advise.place":"place it on {to}, turned to be a {floe}","advise.drift":"drift {at} to {to}","advise.drift.off":"drift {at} off the board","advise.rotate.cw":"rotate {at} right","advise.rotate.ccw":"rotate {at} left","advise.recycle.off":"recycle the floe on {at}","advise.draw":"draw a floe","advise.move":"move from {at} to {to}","advise.flee":"flee from {at} to {to}","advise.airlift":"fly from {at} back to {to}","advise.take.rope":"take a rope on {at}","advise.take.fish":"take a fish on {at}","advise.fish":"go fishing","advise.divert":"drive the bear to {to}","advise.divert.off":"drive the bear away","advise.end":"end the turn","record.empty":"the file is empty.","record.not_json":"it is not JSON, from line {line}, column {column}.","record.not_text":"it is not text in UTF-8 or UTF-16. Save it as UTF-8.","record.foreign":"it is not a record that this Ice Flow knows ({problem}).","record.too_large":"it is too large ({problem}).","record.newer":"it may need a newer Ice Flow ({problem}).","record.value":"a value in it is wrong ({problem}).","record.board":"its board is not sound ({problem}).","record.position":"its starting position is impossible ({problem}).","record.step":"step {number}, {step}, is not legal. {rule}","record.cut_short":'its {count} steps do not end in the result that it gives. Without its "result" it would open.',"record.other_winner":"by its steps {name} wins, and it gives another result.","refusal.malformed":"That message cannot be read: {problem}.","refusal.too_deep":"A message may be nested {limit} levels deep at most.","refusal.too_fast":"A connection may send {limit} messages a second at most.","refusal.too_many_connections":"This server is full: it takes {limit} connections at most.","refusal.too_many_tables":"This server is full: it holds {limit} open tables at most.","refusal.hello_first":"The first message must be hello, within {seconds} seconds.","refusal.hello_again":"This connection has said hello already.","refusal.client_too_old":"The server speaks protocol {server} and you {client}: update your client.","refusal.server_too_old":"The server speaks protocol {server} and you {client}: update the server.","refusal.bad_token":"A token is a random text of {least} to {most} characters.","refusal.id_reused":"That id was used for a different intent. Give each intent an id of its own.","refusal.bad_name":"A name has 1 to {limit} characters, none of them a control character.","refusal.bad_chat":"A line of chat has 1 to {limit} characters, none of them a control character.","refusal.bad_clock":"A clock starts with 1 to {seconds} seconds, and adds 0 to {increment} a turn.","refusal.bad_scene":"That position cannot be played: {problem}","refusal.bad_seat_count":"A table has 2 to 4 seats, not {seats}.","refusal.no_such_table":"There is no table {table} on this server.","refusal.no_such_seat":"This table's seats are numbered 0 to {last}.","refusal.no_such_level":"There is no bot level {level}; this server has {levels}.","refusal.table_full":"Every seat at this table is taken. You can still watch.","refusal.seat_taken":"{name} has that seat already.","refusal.seats_empty":"The game starts when every seat is taken.","refusal.not_owner":"Only whoever made this table, or the server's host, can do that.","refusal.not_seated":"You have no seat at this table, so you can only watch.","refusal.not_your_seat":"That seat is not yours.","refusal.not_a_person":"No person has that seat.","refusal.removed":"You were removed from this table. You can still watch.","refusal.muted":"You are muted at this table.","refusal.no_such_line":"That line of chat is no longer kept.","refusal.no_such_step":"This game has {count} steps.","refusal.no_vote":"This table does not vote on who starts.","refusal.no_clock":"This table has no clock.","refusal.not_away":"{name} is here, so that seat cannot be lent to a bot.","refusal.seat_out":"{name} is out of this game.","refusal.nothing_to_undo":"You can undo only your own steps of this turn, back to a draw or a rival's.","refusal.not_finished":"A rematch comes after the end of this game.","refusal.not_started":"This game has not started yet.","refusal.already_started":"This game has started already. You can still watch.","refusal.finished":"This game is over.","refusal.not_your_decision":"It is {name}'s decision, not yours.","refusal.stale":"The game has moved on: you saw revision {seen}, and it is now {revision}.","refusal.damaged":"Table {table} is damaged and cannot be played: {problem}","refusal.not_stored":"The server could not save that, so it did not happen: {problem}.","refusal.internal":"The server failed while doing that. Its log has the details.","refusal.unknown_step":"{text} is not a step. A step starts with one of: {verbs}.","refusal.unreadable_step":"{text} cannot be read. Write it like this: {example}.","refusal.game_over":"The game is over: no step is legal after a third explorer enters a camp.","refusal.station_first":"Setup starts with placing every explorer on a station.","refusal.floe_first":"Chance must now draw a floe from the bag.","refusal.card_first":"Chance must now draw a card for the floe.","refusal.place_first":"The floe that was drawn must be placed first.","refusal.bear_first":"Nothing else happens until the bear on {at} is dealt with.","refusal.no_draw_under_way":"Floes and cards are drawn and placed only after draw or recycle.","refusal.no_encounter":"No explorer is facing a bear, so there is nothing to divert or be lifted from.","refusal.off_the_board":"There is no hex {at} on the board.","refusal.floe_action_done":"A turn has only one floe action.","refusal.floe_action_owed":"A turn cannot end before its floe action.","refusal.explorer_action_done":"A turn has only one explorer action.","refusal.not_a_station":"{at} is not a station.","refusal.place_full":"At most two explorers stop on one place, and {at} has two.","refusal.camp_taken":"A camp never takes two explorers of one colour, and {at} has one of yours.","refusal.bag_empty":"The bag is empty, so no floe can be drawn.","refusal.no_free_source":"A new floe needs a free source, and every source has a floe.","refusal.not_in_bag":"Floe {floe} is not in the bag.","refusal.not_in_deck":"Card {card} is not in the deck.","refusal.not_water":"A floe is placed on open water, and {at} is not.","refusal.not_a_source":"A new floe starts on a source, and {at} is not one.","refusal.setup_on_source":"In setup no floe goes on a source, and {at} is one.","refusal.setup_touching":"In setup a floe must not touch another while there is room elsewhere.","refusal.no_floe":"There is no floe on {at}.","refusal.rivals_floe":"The floe on {at} carries only other players' explorers.","refusal.empty_floe":"At this table you move only floes that carry an explorer of yours.","refusal.no_current":"A floe follows the current, and none runs {side} from {at}.","refusal.drift_blocked":"A drift must move the floe, and the one on {at} cannot go {side}.","refusal.bag_not_empty":"A floe is recycled only when the bag is empty.","refusal.recycle_occupied":"A floe that carries an explorer cannot be recycled.","refusal.recycle_stays":"A floe is recycled only if its drift takes it off the board.","refusal.no_explorer":"You have no explorer on {at}.","refusal.stays_in_camp":"An explorer that enters a camp stays there for the rest of the game.","refusal.hex_twice":"A move names no hex twice, and this one repeats {at}.","refusal.not_neighbours":"A move goes from hex to neighbouring hex, and {at} does not touch {to}.","refusal.cliff":"Nothing enters the cliffs on {at}.","refusal.shore_walk":"There is no walk from shore to shore.","refusal.long_swim":"A swim crosses only one water hex, however many fish there are.","refusal.stop_in_water":"A move cannot stop in the water on {at}.","refusal.too_few_ropes":"Each jagged side costs a rope: this takes {need}, and you have {have}.","refusal.too_few_fish":"Each swim costs a fish: this takes {need}, and you have {have}.","refusal.no_fish_for_bears":"To stop on {at} you must arrive with one fish for each bear there.","refusal.take_where_stopped":"After a move, only the explorer that moved may take, on {at}.","refusal.nothing_to_take":"There is no {item} on {at}.","refusal.rucksack_full":"A rucksack holds {limit} items at most.","refusal.fishing_needs_rope":"Fishing costs a rope, and you have none.","refusal.no_fish_in_supply":"There is no fish left in the supply.","refusal.divert_needs_fish":"Diverting a bear costs a fish, and you have none.","refusal.bear_to_shore":"A bear cannot be driven to the shore.","refusal.bear_to_bears":"A bear cannot be driven to {at}, which has two bears.","refusal.bear_on_trail":"A bear cannot be driven back to {at}, which is on its trail.","refusal.flee_from_bear":"Only an explorer on {at}, with the bear, may flee.","refusal.flee_to_bear":"A flight may not stop where there is a bear.","refusal.airlift_last":"An air lift is only for an explorer that can neither divert nor flee.","refusal.no_way":"No way leads from {at} to {to}: a swim crosses only one hex of water.","refusal.off_course":"The current does not bring the floe on {at} to rest on {to}.","refusal.nowhere_to_go":"The explorer on {at} cannot reach any place with what is in the rucksack.","refusal.nothing_there":"There is no floe, and no explorer of yours, on {at}.","refusal.password_needed":"This server needs a password. Ask its host.","refusal.wrong_password":"That is not this server's password.","refusal.too_many_guesses":"Too many wrong passwords. Wait {seconds} seconds, then try again.","refusal.too_many_of_your_connections":"Your address has {count} connections. The rest are for others.","refusal.too_many_of_your_tables":"You have made {count} tables that are still open. Close some first.","refusal.bad_record":"That record cannot be opened: {problem}","refusal.upload_broken":"The record did not arrive whole. Send it again.","refusal.no_hints":"This table allows no hints, so that must wait until the game is over.","refusal.too_few_stations":"The stations of {board} have room for {most} players at most.","refusal.no_such_rules":"There are no rules {rules}; this server has {known}.","refusal.no_such_board":"There is no board {board}; this server has {known}.","refusal.newer_table":"A newer Ice Flow wrote table {table}. It is safe: update the server to open it.","refusal.bear_bars_the_way":"A bear on {at} bars the way. Each bear takes a fish to get past, so this takes {need} fish, and you have {have}.","refusal.seat_asked_for":"{name} has asked for that seat already.","refusal.seat_denied":"The players would rather keep their bot. You can still watch.","refusal.nobody_asks":"Nobody is asking for that seat."};var Zs={title:"浮冰 Ice Flow","title.table":"浮冰 · {code}","title.ours":"輪到你了 · 浮冰","link.connecting":"連線中…","link.reconnecting":"重新連線中…","link.old_host":"這個主機連結已經失效。伺服器啟動時會印出目前的連結。","name.label":"你的名字","name.other":"共用這個螢幕的玩家","name.default":"探險員","lobby.tagline":"踏過漂流的浮冰，搶先帶領三名探險員從阿拉斯加抵達西伯利亞。","lobby.tables":"{server} 上的遊戲桌","lobby.none":"目前沒有等待玩家的遊戲桌。開一桌，再分享連結吧。","lobby.open":"等待玩家","lobby.playing":"進行中","lobby.finished":"已結束","lobby.more":"顯示更多","lobby.empty":"還有 {count} 個空位","lobby.empty.one":"還有 1 個空位","lobby.join":"加入","lobby.watch":"觀戰","lobby.return":"返回","lobby.see":"回顧","lobby.credit":"桌遊《Ice Flow》（Ludorum Games，2008）的非官方版本，使用自製的遊戲板與美術。","lobby.mine":"我的遊戲","lobby.tutorial":"教學","lobby.rules":"規則","lobby.tv":"大螢幕","lobby.invite":"其他人可掃描 QR 碼，或前往","lobby.import":"開啟棋譜檔案","lobby.importing":"正在開啟棋譜…","new.bot":"和電腦對戰","new.heading":"開一桌遊戲","new.seats":"玩家人數","new.floes":"可以移動的浮冰","new.floes.free":"自己的或無人的","new.floes.own":"只有自己的","new.create":"建立遊戲桌","new.level":"電腦的強度","new.quick_start":"初始設置","new.quick_start.true":"快速開始","new.quick_start.false":"由玩家放置","new.starter":"起始玩家","new.starter.random":"隨機","new.starter.chosen":"指定","new.starter.vote":"學北極熊投票","new.clock":"計時：每人幾分鐘，每回合加 10 秒","new.clock.none":"不計時","new.fair_start":"起始玩家的優勢","new.fair_start.false":"依照規則","new.fair_start.true":"公平開局","new.hints":"提示","new.hints.false":"不允許","new.hints.true":"允許","new.board":"遊戲板","new.rules":"經過北極熊","new.rules.2":"要丟一條魚","new.rules.1":"免費（規則 1）","seating.heading":"遊戲桌 {code}","seating.floes.free":"你可以移動自己的浮冰和無人的浮冰。","seating.floes.own":"你只能移動載有自己探險員的浮冰。","seating.quick.false":"初始配件由玩家放置。","seating.quick.true":"初始配件會自動放好。","seating.empty":"空位","seating.sit":"入座","seating.share":"加入","seating.bot":"加入{level}電腦","seating.leave":"離座","seating.start":"開始遊戲","seating.fill":"等待玩家加入","seating.waiting":"等待桌主開始遊戲","seating.invite":"把這個連結傳給玩家和觀眾","seating.random":"起始玩家由抽籤決定。","seating.clock":"每人 {minutes} 分鐘，每回合加 {increment} 秒。","seating.empty.bot":"空位，或加入電腦：","seating.fair_start":"公平開局：起始玩家的優勢會被抵銷。","seating.hints":"允許使用提示。","seating.board":"遊戲板：{board}。","seating.rules.1":"依照規則 1，經過北極熊不用丟魚。","seating.rules.2":"經過北極熊要丟一條魚。","seating.vote":"由玩家投票決定起始玩家：學北極熊最像的人先走。","seating.before":"之前由 {name} 進行","seating.outset":"這一桌要接著玩的局面","table.lobby":"回到大廳","table.record":"儲存棋譜","table.moves":"步驟","table.spectators":"{count} 人觀戰","table.moves.label":"步驟，由新到舊","board.label":"遊戲板","board.west":"西伯利亞","board.east":"阿拉斯加","board.magnify":"放大","board.shrink":"顯示整個遊戲板","board.name.diomede":"代奧米德","board.name.bering":"白令","board.size":"{columns}×{rows}","prompt.ours":"輪到你了。","prompt.theirs.station":"{name} 正在放置探險員。","prompt.theirs.place":"{name} 正在放置浮冰。","prompt.theirs.turn":"輪到 {name}。","prompt.theirs.bear":"{name} 必須應付 {at} 的北極熊。","prompt.theirs.airlift":"{name} 正從 {at} 被空運回去。","prompt.watching":"你正在觀戰。","prompt.won":"{name} 獲勝！","prompt.drawn":"本局和局。","prompt.ours.named":"{name}，輪到你了。","prompt.bear":"{at} 有北極熊！","prompt.bear.named":"{name}，{at} 有北極熊！","result.camps":"三名探險員都抵達西伯利亞了。","result.no_moves":"已經 20 輪沒有探險員移動。","result.bots_alone":"電腦已經玩了 100 輪。","result.too_long":"步數已達棋譜的上限。","result.last_seat":"其他玩家都已退出。","result.agreed":"玩家一致同意。","result.forced_camp":"已退出的座位被迫進入第三個營地。","result.closed":"遊戲桌已關閉。","result.unfinished":"棋譜到此為止。","advice.station":"在阿拉斯加選一個有標記的駐地，放置探險員。","advice.place":"為這塊浮冰選一個有標記的格子。","advice.turn_floe":"轉好方向再放下。跨過每道紅色裂縫需要一條繩索。","advice.both":"選一塊浮冰或一名探險員，或探索新的浮冰。","advice.floe_left":"選一塊浮冰來移動，或探索新的浮冰。","advice.take_first":"想撿東西就趁現在，再選一塊浮冰或探索新的浮冰。","advice.explorer_left":"選一名探險員來移動，或結束回合。","advice.last":"使用剩下的探險員行動，或結束回合。","advice.explorer":"從 {at} 可以到達有標記的地方。選一處來查看路線。","advice.selected":"選擇要在 {at} 做什麼。","advice.confirm":"確認，或改選別的地方。","advice.bear":"沿著箭頭驅趕牠，或逃到綠框的地方。","advice.bear.flee":"你無法驅趕牠。請逃到有綠框的地方。","advice.bear.divert":"你無法逃生。請沿著箭頭驅趕牠。","advice.bear.either":"你可以把北極熊趕到那裡，也可以自己逃到那裡。","advice.airlift":"無路可逃。選一個駐地，讓探險員被空運回去。","advice.end":"結束回合，或悔一步。","advice.prices":"到那裡不只一條路，請選擇要付的代價。","action.in_hand":"抽到：{floe}。浮冰卡：{items}。","action.turn.cw":"順時針轉動浮冰","action.turn.ccw":"逆時針轉動浮冰","action.place":"放在 {to}","action.drift":"漂到 {to}","action.drift.off":"漂出遊戲板","action.recycle.off":"回收並探索","action.rotate.cw":"向右旋轉","action.rotate.ccw":"向左旋轉","action.draw":"探索新的浮冰","action.move":"移動到 {to}","action.flee":"逃到 {to}","action.airlift":"空運到 {to}","action.take":"在 {at} 撿東西","action.fish":"釣魚","action.divert":"把熊趕到 {to}","action.divert.off":"把熊趕走","action.end":"結束回合","action.end.early":"不執行探險員行動就結束嗎？","action.cancel":"取消","action.station":"放在 {to}","action.undo":"悔一步","players.you":"你","players.bot":"電腦","players.away":"離線","players.home":"{count} 名已抵達營地","players.rucksack":"背包","players.lent":"電腦代打","players.resigned":"已認輸","players.time":"已超時","players.wins":"本系列勝場：{count}","item.rope":"繩索","item.fish":"魚","stock.floe":"袋中浮冰","stock.card":"卡牌","stock.card.one":"卡牌","stock.rope":"繩索","stock.rope.one":"繩索","stock.fish":"魚","stock.bear":"北極熊","stock.bear.one":"北極熊","step.station":"把探險員放在 {to}","step.place":"把浮冰放在 {to}","step.drift":"把 {at} 的浮冰移到 {to}","step.move":"從 {at} 移動到 {to}","step.fish":"釣了魚","step.divert":"把北極熊從 {at} 趕到 {to}","step.drift.off":"把 {at} 的浮冰移出遊戲板","step.rotate.cw":"向右旋轉 {at} 的浮冰","step.rotate.ccw":"向左旋轉 {at} 的浮冰","step.recycle.off":"回收 {at} 的浮冰","step.flee":"從 {at} 逃到 {to}","step.airlift":"從 {at} 被空運回 {to}","step.take.rope":"在 {at} 撿起繩索","step.take.fish":"在 {at} 撿起魚","step.divert.off":"把 {at} 的北極熊趕走","step.paying":"{step}，花費 {cost}","common.close":"關閉","common.no":"不要","common.yes":"確定","common.copy":"複製","common.copied":"已複製","common.qr":"連結的 QR 碼","common.menu":"選單","common.save":"儲存","list.separator":"、","list.clause":"；","settings.title":"設定","settings.language":"語言","settings.translation":"中文翻譯由語言模型撰寫。","settings.theme":"外觀","settings.theme.auto":"跟隨裝置","settings.theme.light":"淺色","settings.theme.dark":"深色","settings.sound":"輪到你時的提示音","settings.sound.on":"開啟","settings.sound.off":"靜音","level.easy":"簡單","level.normal":"普通","level.hard":"困難","bot.Walrus":"海象","bot.Narwhal":"獨角鯨","bot.Puffin":"海鸚","bot.Beluga":"白鯨","vote.call":"請大家學北極熊！{total} 人中已有 {count} 人投票，最後一票投下就開始遊戲。","vote.ballot":"{name} 心中最像的北極熊","vote.close":"以目前的票數開始","vote.tally":"學北極熊的得票：{votes}。","vote.none":"沒有人投票，起始玩家由抽籤決定。","menu.draw":"提議和局","menu.draw.sure":"要提議和局嗎？","menu.resign":"認輸","menu.resign.sure":"要放棄這局嗎？","menu.pause":"暫停計時","menu.resume":"繼續計時","menu.mute":"禁言","menu.unmute":"解除禁言","menu.mute_spectators":"禁止觀眾發言","menu.unmute_spectators":"允許觀眾發言","menu.close":"關閉遊戲桌","menu.close.sure":"要替所有人結束遊戲嗎？","menu.remove":"移除","menu.remove.sure":"要把這位玩家移出遊戲桌嗎？","menu.hand_over":"換新裝置","menu.hand_over.sure":"原本的裝置會失去座位。要繼續嗎？","menu.move_seat":"在別的裝置上玩","menu.seat_link":"私人連結：開啟的人就能操作這個座位","menu.lend":"請電腦代打","menu.take_seat":"接手座位","menu.share":"分享","menu.watch_link":"僅供觀戰的連結","menu.rename":"改名","menu.ask_seat":"請求接手座位","offer.draw":"{names} 提議和局。","offer.accept":"接受","offer.accept.sure":"同意和局嗎？","offer.decline":"拒絕","offer.withdraw":"撤回","offer.paused":"計時已暫停。","offer.away":"{name} 不在線上。","offer.bot_seat":"{name}是電腦。","offer.awaited":"{name} 還沒來到這一桌，計時尚未開始。","offer.asked":"{name} 想接手電腦 {bot} 的座位。","offer.admit":"同意","offer.admit.sure":"把座位讓給對方嗎？","ending.rematch":"再來一局","ending.next":"前往下一局","ending.lobby":"大廳","chat.title":"聊天","chat.none":"還沒有人發言。","chat.say":"說點什麼","chat.send":"送出","chat.mute":"將 {name} 禁言","chat.unread":"未讀的聊天訊息：{count}","rewind.back":"上一步","rewind.next":"下一步","rewind.play":"重播剛才的步驟","rewind.pause":"暫停重播","rewind.slider":"遊戲的第幾步","rewind.showing":"第 {count} 步，共 {total} 步。","rewind.live":"回到現況","rewind.end":"跳到結局","rewind.ours":"輪到你了！你正在回顧。","tv.title":"大螢幕模式","tv.join":"掃描加入，或前往","tv.idle":"下一局遊戲會顯示在這裡。","island.Big Diomede":"大代奧米德島","island.Little Diomede":"小代奧米德島","island.Diomede":"代奧米德島","hex.sea":"海面","hex.camp":"營地","hex.station":"駐地","hex.cliff":"峭壁","hex.island":"島嶼","hex.smooth":"沒有裂縫的浮冰","hex.jagged":"浮冰，裂縫在{sides}","hex.explorer":"{name} 的探險員","hex.current":"洋流向{side} {count} 格","hex.source":"源頭","hex.free":"免費","way.station":"把探險員放在這裡","way.place":"把浮冰放在這裡","way.drift":"把浮冰移到這裡","way.move":"移動到這裡，花費：{cost}","way.flee":"逃到這裡，花費：{cost}","way.divert":"把北極熊趕到這裡","way.airlift":"空運到這裡","side.N":"北","side.NE":"東北","side.SE":"東南","side.S":"南","side.SW":"西南","side.NW":"西北","count.rope":"{count} 條繩索","count.rope.one":"1 條繩索","count.fish":"{count} 條魚","count.bear":"{count} 隻北極熊","count.bear.one":"1 隻北極熊","owed.floe.false":"浮冰行動：必須執行","owed.floe.true":"浮冰行動","owed.explorer.false":"探險員行動：可選","owed.explorer.true":"探險員行動","warning.airlift":"小心：這一步之後躲不開北極熊，探險員會被空運回阿拉斯加。","warning.exposed":"小心：若北極熊被趕到 {places}，你將無路可逃，只能被空運回阿拉斯加。","warning.toll":"花費包含丟給 {places} 北極熊的 {count} 條魚。","warning.toll.one":"花費包含丟給 {places} 北極熊的一條魚。","help.title":"幫助卡","help.goal":"目標。","help.goal.text":"讓三名探險員分別進入西伯利亞三個不同的營地。","help.floe":"浮冰行動，每回合必做一次。","help.floe.text":"順著洋流移動浮冰、旋轉浮冰，或探索新的浮冰。","help.explorer":"探險員行動，可做一次。","help.explorer.text":"在付得起的範圍內移動並在終點撿東西；或只撿東西；或釣魚：一條繩索換兩條魚。","help.rope":"繩索。","help.rope.text":"每跨過一道裂縫要用一條。","help.fish":"魚。","help.fish.text":"游過一格海面要用一條。背包最多裝三樣東西。","help.bear":"北極熊。","help.bear.text":"用一條魚驅趕牠，或逃生。兩者都做不到，就會被空運回阿拉斯加。","help.keys":"按鍵：方向鍵在遊戲板上移動，N 與 P 在有標記的格子間跳躍，Enter 選取，Esc 取消。A 跳到按鈕，B 回到遊戲板。R 轉動抽到的浮冰，U 悔一步，E 結束回合。","help.toll":"丟魚引開熊。","help.toll.text":"要經過北極熊，或從牠所在的地方離開，得丟一條魚給牠。北極熊會留在原地。","help.toll.none":"這一桌採用規則 1，經過北極熊不用丟魚。","tutorial.title":"教學","tutorial.rival":"對手","tutorial.next":"下一課","tutorial.play":"來玩一局","tutorial.later":"規則允許這麼做，不過這一課要練習別的。","tutorial.back":"上一課","tutorial.skip":"跳過這一課","lesson.drift":"移動浮冰。","lesson.drift.1":"你的橙色探險員從右邊的阿拉斯加出發，要靠浮冰前往西邊。先選 I7 的浮冰，再選它的虛影：箭頭的數量就是漂流的格數。","lesson.drift.2":"浮冰漂到你的駐地旁了。先選 J4 的探險員，再選那塊浮冰，然後確認。","lesson.drift.3":"這就是完整的一回合：一次浮冰行動加一次探險員行動，順序不拘。請結束回合。","lesson.drift.done":"你踏上浮冰了。浮冰會載著上面的探險員一起漂流。","lesson.rope":"繩索。","lesson.rope.1":"每跨過一道紅色裂縫要用一條繩索。你和 G4 之間有兩道，但你只有一條繩索。選 G4 的浮冰並旋轉它。","lesson.rope.2":"現在一條繩索就夠了。先選 I5 的探險員，再選 G4，然後確認。","lesson.rope.3":"用掉的繩索會留在原地，誰都能撿。停下的地方可以撿一樣東西：撿起這條繩索。","lesson.rope.done":"三名探險員共用一個背包，最多裝三樣東西。","lesson.swim":"游泳。","lesson.swim.1":"一條魚可以游過一格海面。先選 G4 的探險員，再選 E5 的島，然後確認。","lesson.swim.2":"島嶼不會漂流。撿起這裡的魚。","lesson.swim.3":"你還欠一次浮冰行動。這次請探索新的浮冰。","lesson.swim.4":"浮冰卡決定上面有什麼。選一個有標記的源頭，轉好方向再放下。","lesson.swim.done":"新的浮冰從源頭出發，再由洋流帶過來。","lesson.bear":"北極熊。","lesson.bear.1":"只要帶著魚，也能停在有北極熊的地方。把 E5 的探險員移動到 D4。","lesson.bear.2":"把魚丟出去，北極熊就會直線游過去。選一個方向吧。你的對手就在南邊…","lesson.bear.done":"被北極熊找上的人必須驅趕或逃生，否則會被空運回阿拉斯加。記得留一條魚！","lesson.camp":"營地。","lesson.camp.1":"你已有兩名探險員抵達西伯利亞。A3 營地已經有你的人，不能再進第二名。請移動 B2 的浮冰。","lesson.camp.2":"現在把 B4 的探險員移動到 A4 營地。","lesson.camp.done":"三名探險員進入三個營地：你贏了！現在你可以正式上場了。","lesson.toll":"丟魚引開熊。","lesson.toll.1":"你和 C4 之間有一隻北極熊，要丟一條魚才能通過。先選 E5 的探險員，再選 C4，然後確認。","lesson.toll.done":"魚用掉了，北極熊還在原地，下一個經過的人也得付。沒有魚，北極熊就會擋住去路。","rules.title":"遊戲規則","rules.ours":"自訂","rules.about":"本版本依據原版桌遊的規則摘要製作，遊戲板、浮冰與卡牌皆為自製，這裡的數量以內建的遊戲板為準。摘要沒有說明的地方由我們決定，並在句末加上這個標記。†","rules.goal":"遊戲目標","rules.goal.text":`二到四位玩家各帶領三名探險員，從阿拉斯加的駐地前往西伯利亞的營地。最先讓三名探險員都進入營地的人立刻獲勝。
同一個營地不能有兩名同色的探險員。進入營地的探險員會一直留在那裡。† 其他地方最多只能停兩名探險員。`,"rules.goal.figure":"踏進營地的最後一步。","rules.setup":"初始設置","rules.setup.text":`模仿北極熊最像的人是起始玩家。玩家依遊戲順序的相反方向，輪流把探險員放上駐地，再輪流抽出並放置十二塊浮冰；浮冰不能放在源頭，也不能彼此相鄰。若沒有這樣的格子，則可以相鄰。†
每位玩家的探險員共用一個背包，一開始有一條繩索和一條魚。背包最多裝三樣東西。† 全部共有 15 條繩索、15 條魚和 5 隻北極熊。† 所有資訊都是公開的。`,"rules.turn":"一個回合","rules.turn.text":"你必須執行一次浮冰行動，並可以執行一次探險員行動。兩者順序不拘。† 如果沒有任何可行的浮冰行動，可以直接結束回合。†","rules.floes":"浮冰行動","rules.floes.text":`你可以移動或旋轉載有自己探險員的浮冰。除非遊戲桌另有設定，也可以移動或旋轉沒有探險員的浮冰。†
移動浮冰：所在格子有幾個箭頭，浮冰就載著上面的一切漂幾格。遇到分岔時由你選擇方向。碰到浮冰、島嶼或海岸會提早停下。† 到了遊戲板邊緣，無人的浮冰回到袋子，有探險員的則停下。
旋轉浮冰：向任一方向轉動一個邊。
探索新的浮冰：從袋子抽一塊浮冰，再抽一張卡決定上面的東西，以任意方向放在空的源頭。抽到代奧米德島卡時，把東西放在島上，再抽一張。† 16 張卡用完後重新成為牌庫。† 如果袋子空了，先回收一塊沒有探險員、且會漂出遊戲板的浮冰。`,"rules.floes.figure":"兩個箭頭：這塊浮冰向北漂兩格。","rules.explorers":"探險員行動","rules.explorers.text":`移動：一名探險員在背包付得起的範圍內前進，途中不能撿東西。每跨過一道裂縫要用一條繩索，繩索會留在那一段的起點。移動可以經過客滿的地方，但不能重複進入同一格，也不能沿著海岸行走。†
撿東西：在停下的地方撿一條繩索或一條魚。若先執行浮冰行動，就等於放棄撿東西。† 不移動時，任何一名探險員都可以撿起腳下的東西。† 島嶼和駐地上也會有東西。†
釣魚：交回一條繩索，拿兩條魚。`,"rules.explorers.figure":"一道裂縫，花一條繩索。繩索會留在原地。","rules.swimming":"游泳","rules.swimming.text":"花一條魚，探險員可以游過一格海面，並從任何一邊上岸。裂縫仍然需要繩索，而上岸用的繩索會漂走。一次游泳不能跨過兩格海面，但一次移動可以游好幾次。†","rules.swimming.figure":"游向代奧米德島。","rules.bears":"北極熊","rules.bears.text":`必須為每隻北極熊準備一條魚，才能停在有北極熊的地方。† 北極熊和探險員相遇時要優先處理，即使是在別人的回合。
驅趕：付一條魚，北極熊會沿直線前往第一塊浮冰或島嶼，或離開遊戲板。不能把牠趕向海岸、已有兩隻北極熊的浮冰，或牠剛被趕離的地方。也不能趕向已有兩隻的島嶼。† 如果牠落在探險員身邊，就換那位玩家應付。
逃生：照一般的花費（包含丟魚）移動離開。逃生不能停在有北極熊的地方，不能撿東西，也不算探險員行動。†
空運：兩者都做不到時，探險員會被空運回駐地。†`,"rules.bears.figure":"一條魚可以把這隻北極熊引到哪裡。","rules.table":"線上遊戲桌","rules.table.text":"你可以收回本回合自己的步驟，但不能越過抽牌或對手的決定。† 認輸或超時的座位由電腦接手，且無法獲勝。† 全員同意，或連續 20 輪沒有探險員移動時，遊戲和局。†","rules.islands":"代奧米德群島","rules.islands.text":`遊戲板中央的島代表兩座真實存在的島。大代奧米德島屬於俄羅斯，小代奧米德島屬於美國，相隔不到四公里。國際換日線正好從中間通過，所以它們又叫做「明日島」和「昨日島」。
1728 年 8 月，維圖斯·白令在聖代奧米德的紀念日望見這兩座島。至今小代奧米德島上仍有因紐皮特人的村落。嚴冬時，海冰會把兩座島連在一起。`,"rules.islands.figure":"這裡用一座島代表兩座。","rules.toll":"丟魚引開熊","rules.toll.text":`要從有北極熊的地方繼續前進，每隻北極熊都要丟一條魚。魚回到供應區，北極熊留在原地。沒有魚，北極熊就會擋住去路。
所以停在北極熊那裡再逃生，和直接經過付的一樣多。只有當北極熊被趕到你身邊時，逃生的第一段不用丟魚。†
遊戲桌也可以改用規則 1，那就不必丟魚。`,"rules.toll.figure":"丟一條魚，通過北極熊。","door.password":"密碼","door.enter":"進入","door.checking":"正在確認…","door.changed":"密碼已經更改，請向主機詢問新的密碼。","door.unreachable":"伺服器沒有回應，正在重試…","terminal.looking":"正在尋找這個網路上的伺服器…","terminal.which_server":"要連到哪個伺服器？請輸入編號。","terminal.none_found":"沒有伺服器回應。有些網路會阻擋搜尋：請直接輸入主人畫面上的位址，例如 `iceflow play 192.168.1.5`。","terminal.no_game":"這個伺服器上沒有進行中的遊戲。請開一桌，或用 --table 指定。","terminal.full":"座位已滿，由桌主開始遊戲。","terminal.start":"開始，{name} 先手","terminal.vote":"最像北極熊：{name}","terminal.accept_draw":"接受和局","terminal.links":"連結：分享用與座位用","terminal.which_seat":"請指明對象：玩家的名字，或從 1 起算的座位編號。","terminal.stock":"袋子 {bag}，卡牌 {cards}","terminal.type":"輸入步驟或指令，按 Tab 補完。","terminal.advice.station":"為探險員選一個綠色的駐地。","terminal.advice.place":"為浮冰選一個綠色的格子。按 R 轉動。","terminal.advice.bear":"把牠趕到紫色格子，或逃到綠色格子。","terminal.advice.bear.flee":"你無法驅趕牠。請逃到綠色的格子。","terminal.advice.bear.divert":"你無法逃生。請驅趕牠。","terminal.advice.airlift":"無路可逃：選一個要空運回去的駐地。","terminal.legend.explorers":"探險員","terminal.legend.jagged":"裂縫","terminal.legend.current":"洋流","terminal.keys.lobby":"↑↓ 選擇  Enter 進入  Tab 名字  q 離開","terminal.keys.table":"←↑↓→ Tab 指向  Enter 選取  1-9 行動  : 輸入  t 聊天  m 選單  ? 幫助  q 大廳","terminal.keys.replay":"[ 上一步  ] 下一步  a 播放  l 跳到結局  h 問困難電腦  ? 幫助  q 離開","terminal.keys.past":"[ 與 ] 前後移動，A 播放，H 問困難電腦，L 回到最新。","terminal.keys":"按鍵：用方向鍵或滑鼠指向格子，Tab 在有標記的格子間跳躍，Enter 選取，Esc 取消。R 轉動抽到的浮冰，D 探索，U 悔一步，E 結束回合。[ 與 ] 回顧遊戲，L 回到現況。Ctrl+Q 離開並保留座位。","terminal.steps":"步驟：station J2、drift D4 S、rotate D4 cw、draw、place D1 2、recycle D8 S、move J2 I2 H2、take H2 rope、fish、divert NE、end。","terminal.commands":"指令：say 文字、undo（悔一步）、hint（提示）、resign（認輸）、offer（提議和局）、decline（拒絕）、rematch（再來一局）、link（連結）、sit 名字、name 名字、admit 電腦、deny 電腦、leave、vote 對象、lend 對象。桌主專用：bot 等級、start 對象、pause、resume、mute 對象、unmute 對象、remove 對象、handover 對象、close。","plain.lobby":"請輸入編號或遊戲桌代碼；「new 3」開三人桌，「new 3 easy」由電腦補滿；或輸入 quit 離開。","plain.ask":"請輸入編號、步驟，或 help。","plain.confirm":"請輸入 yes 或 no。","plain.no_such_number":"沒有這個編號的選項。輸入 choices 可以再列一次。","plain.help":"查詢：board（局面）、look D4、choices（選項）、menu（選單）、rules（規則）。離開：lobby（大廳），或 quit（保留座位）。","plain.explorers":"探險員在 {places}","plain.carries":"背包有 {items}","plain.clock":"剩下 {minutes} 分 {seconds} 秒","plain.none":"無","plain.stock":"袋子有 {bag} 塊浮冰，牌庫有 {cards} 張卡，供應區有 {items}。","plain.turning":"若要轉動，請輸入步驟，並把最後的數字換成下列之一：","plain.costs":"花費 {items}","plain.gains":"獲得 {items}","plain.says":"{name} 說：{text}","plain.boards":"要選遊戲板，請在最後加上「on」和其中一個名稱：{boards}。","study.title":"分析","study.chances":"獲勝機率","study.chart":"每位玩家各回合的獲勝機率","study.turning_points":"轉折點","study.swing":"第 {turn} 回合：{name} 從 {before} 變成 {after}","study.swing.other":"第 {turn} 回合（{player}）：{name} 從 {before} 變成 {after}","study.ask":"問問困難電腦","study.hint":"提示","study.thinking":"困難電腦思考中…","study.advice":"困難等級的電腦會這樣走：{steps}。","study.branch":"從這裡接著玩","study.branch.as":"要接替誰？","study.turn":"回合","study.after":"第 {turn} 回合之後","notice.asking":"已詢問玩家是否讓你接手座位。","notice.removed":"你已被請離座位。","notice.moved":"你的座位已經移到另一台裝置。","notice.denied":"玩家希望保留電腦。","news.joined":"{name} 入座了。","news.left":"{name} 離開了座位。","news.removed":"{name} 被請離座位。","news.moved":"{name} 的座位移到另一台裝置了。","news.renamed":"有玩家改名為 {name}。","news.asked":"{name} 想接手電腦的座位。","news.denied":"{name} 沒有得到座位。","news.starts":"{name} 先走。","news.undid":"{name} 收回了一步。","news.resigned":"{name} 認輸了。","news.time":"{name} 超時了。","news.draw_offered":"{name} 提議和局。","news.draw_declined":"{name} 拒絕了和局。","news.draw_withdrawn":"{name} 撤回了和局的提議。","news.draw_lapsed":"{name} 的和局提議已失效。","news.lent":"電腦暫時代替 {name}。","news.arrived":"{name} 來了。","news.paused":"計時已暫停。","news.resumed":"計時繼續。","news.rematch":"{name} 邀請再來一局。","advise.station":"把探險員放在 {to}","advise.place":"把它放在 {to}，轉成「{floe}」","advise.drift":"把 {at} 的浮冰移到 {to}","advise.drift.off":"讓 {at} 的浮冰漂出遊戲板","advise.rotate.cw":"把 {at} 向右旋轉","advise.rotate.ccw":"把 {at} 向左旋轉","advise.recycle.off":"回收 {at} 的浮冰","advise.draw":"探索新的浮冰","advise.move":"從 {at} 移動到 {to}","advise.flee":"從 {at} 逃到 {to}","advise.airlift":"從 {at} 空運回 {to}","advise.take.rope":"在 {at} 撿一條繩索","advise.take.fish":"在 {at} 撿一條魚","advise.fish":"釣魚","advise.divert":"把北極熊趕到 {to}","advise.divert.off":"把北極熊趕走","advise.end":"結束回合","record.empty":"檔案是空的。","record.not_json":"從第 {line} 行第 {column} 欄起不是有效的 JSON。","record.not_text":"它不是 UTF-8 或 UTF-16 文字，請另存為 UTF-8。","record.foreign":"這不是此版本 Ice Flow 認得的棋譜（{problem}）。","record.too_large":"檔案太大了（{problem}）。","record.newer":"它使用的規則或遊戲板可能需要較新的 Ice Flow（{problem}）。","record.value":"其中有欄位的值不正確（{problem}）。","record.board":"它的遊戲板有誤（{problem}）。","record.position":"它的起始局面不合規則（{problem}）。","record.step":"第 {number} 步 {step} 不合規則。{rule}","record.cut_short":"它的 {count} 個步驟和所記載的結果不符。刪除其中的「result」就能開啟。","record.other_winner":"依照步驟是 {name} 獲勝，但它記載了不同的結果。","refusal.malformed":"無法讀取這則訊息：{problem}。","refusal.too_deep":"訊息最多只能有 {limit} 層。","refusal.too_fast":"每個連線每秒最多傳送 {limit} 則訊息。","refusal.too_many_connections":"伺服器已滿：最多接受 {limit} 個連線。","refusal.too_many_tables":"伺服器已滿：最多同時開 {limit} 桌。","refusal.hello_first":"第一則訊息必須是 hello，且要在 {seconds} 秒內送出。","refusal.hello_again":"這個連線已經送過 hello 了。","refusal.client_too_old":"伺服器使用協定 {server}，你使用 {client}：請更新用戶端。","refusal.server_too_old":"伺服器使用協定 {server}，你使用 {client}：請更新伺服器。","refusal.bad_token":"權杖必須是 {least} 到 {most} 個字元的隨機文字。","refusal.id_reused":"這個 id 已用於另一個請求。每個請求都要有自己的 id。","refusal.bad_name":"名字必須是 1 到 {limit} 個字元，且不能有控制字元。","refusal.bad_chat":"聊天訊息必須是 1 到 {limit} 個字元，且不能有控制字元。","refusal.bad_clock":"計時必須從 1 到 {seconds} 秒開始，每回合加 0 到 {increment} 秒。","refusal.bad_scene":"這個局面無法進行：{problem}","refusal.bad_seat_count":"一桌有 2 到 4 個座位，不能是 {seats} 個。","refusal.no_such_table":"這個伺服器上沒有遊戲桌 {table}。","refusal.no_such_seat":"這桌的座位編號是 0 到 {last}。","refusal.no_such_level":"沒有 {level} 這個電腦等級；這個伺服器有 {levels}。","refusal.table_full":"這桌已經坐滿了。你仍然可以觀戰。","refusal.seat_taken":"{name} 已經坐了那個座位。","refusal.seats_empty":"座位都坐滿才能開始遊戲。","refusal.not_owner":"只有桌主或伺服器的主人可以這麼做。","refusal.not_seated":"你在這桌沒有座位，只能觀戰。","refusal.not_your_seat":"那不是你的座位。","refusal.not_a_person":"那個座位上沒有真人玩家。","refusal.removed":"你已被移出這桌。你仍然可以觀戰。","refusal.muted":"你在這桌被禁言了。","refusal.no_such_line":"那則聊天訊息已不再保留。","refusal.no_such_step":"這局只有 {count} 步。","refusal.no_vote":"這桌不以投票決定起始玩家。","refusal.no_clock":"這桌沒有計時。","refusal.not_away":"{name} 在線上，所以不能請電腦代打。","refusal.seat_out":"{name} 已退出這局。","refusal.nothing_to_undo":"只能收回本回合自己的步驟，且不能越過抽牌或對手的步驟。","refusal.not_finished":"這局結束後才能再來一局。","refusal.not_started":"這局還沒開始。","refusal.already_started":"這局已經開始了。你仍然可以觀戰。","refusal.finished":"這局已經結束。","refusal.not_your_decision":"現在由 {name} 決定，還沒輪到你。","refusal.stale":"局面已經改變：你看到的是第 {seen} 版，現在是第 {revision} 版。","refusal.damaged":"遊戲桌 {table} 已損壞，無法進行：{problem}","refusal.not_stored":"伺服器無法儲存，所以這個動作沒有生效：{problem}。","refusal.internal":"伺服器處理時發生錯誤，詳情請見它的日誌。","refusal.unknown_step":"{text} 不是步驟。步驟必須以下列其中之一開頭：{verbs}。","refusal.unreadable_step":"無法讀取 {text}。請寫成這樣：{example}。","refusal.game_over":"遊戲已結束：第三名探險員進入營地後就不能再行動。","refusal.station_first":"初始設置要先把所有探險員放上駐地。","refusal.floe_first":"現在必須先從袋子隨機抽出浮冰。","refusal.card_first":"現在必須先為浮冰隨機抽一張卡。","refusal.place_first":"必須先放置抽到的浮冰。","refusal.bear_first":"必須先處理 {at} 的北極熊。","refusal.no_draw_under_way":"只有在探索或回收之後，才能抽出並放置浮冰與卡牌。","refusal.no_encounter":"沒有探險員遇上北極熊，所以不需要驅趕或空運。","refusal.off_the_board":"遊戲板上沒有 {at} 這一格。","refusal.floe_action_done":"每回合只有一次浮冰行動。","refusal.floe_action_owed":"執行浮冰行動之後才能結束回合。","refusal.explorer_action_done":"每回合只有一次探險員行動。","refusal.not_a_station":"{at} 不是駐地。","refusal.place_full":"一個地方最多停兩名探險員，{at} 已經有兩名了。","refusal.camp_taken":"同一個營地不能有兩名同色的探險員，{at} 已經有你的人了。","refusal.bag_empty":"袋子空了，無法抽出浮冰。","refusal.no_free_source":"新的浮冰需要空的源頭，但每個源頭都有浮冰。","refusal.not_in_bag":"{floe} 號浮冰不在袋子裡。","refusal.not_in_deck":"{card} 號卡不在牌庫裡。","refusal.not_water":"浮冰要放在空的海面上，而 {at} 不是。","refusal.not_a_source":"新的浮冰要從源頭出發，而 {at} 不是源頭。","refusal.setup_on_source":"初始設置時浮冰不能放在源頭，而 {at} 是源頭。","refusal.setup_touching":"初始設置時，只要別處還有空間，浮冰就不能彼此相鄰。","refusal.no_floe":"{at} 沒有浮冰。","refusal.rivals_floe":"{at} 的浮冰上只有其他玩家的探險員。","refusal.empty_floe":"這桌只能移動載有自己探險員的浮冰。","refusal.no_current":"浮冰要順著洋流走，而 {at} 沒有向{side}的洋流。","refusal.drift_blocked":"浮冰必須真的移動，而 {at} 的浮冰無法向{side}前進。","refusal.bag_not_empty":"袋子空了才能回收浮冰。","refusal.recycle_occupied":"載有探險員的浮冰不能回收。","refusal.recycle_stays":"只有會漂出遊戲板的浮冰才能回收。","refusal.no_explorer":"{at} 沒有你的探險員。","refusal.stays_in_camp":"進入營地的探險員會留在那裡直到遊戲結束。","refusal.hex_twice":"一次移動不能重複經過同一格，而 {at} 重複了。","refusal.not_neighbours":"移動要經過相鄰的格子，而 {at} 和 {to} 不相鄰。","refusal.cliff":"{at} 是峭壁，無法進入。","refusal.shore_walk":"不能沿著海岸行走。","refusal.long_swim":"不論有多少魚，一次游泳只能跨過一格海面。","refusal.stop_in_water":"不能停在 {at} 的海面上。","refusal.too_few_ropes":"每道裂縫要用一條繩索：這需要 {need} 條，你有 {have} 條。","refusal.too_few_fish":"每次游泳要用一條魚：這需要 {need} 條，你有 {have} 條。","refusal.no_fish_for_bears":"要停在 {at}，抵達時必須為那裡的每隻北極熊留一條魚。","refusal.take_where_stopped":"移動之後，只有剛移動的探險員可以在 {at} 撿東西。","refusal.nothing_to_take":"{at} 沒有{item}。","refusal.rucksack_full":"背包最多裝 {limit} 樣東西。","refusal.fishing_needs_rope":"釣魚要用一條繩索，但你沒有。","refusal.no_fish_in_supply":"供應區已經沒有魚了。","refusal.divert_needs_fish":"驅趕北極熊要用一條魚，但你沒有。","refusal.bear_to_shore":"不能把北極熊趕上海岸。","refusal.bear_to_bears":"{at} 已經有兩隻北極熊，不能再趕過去。","refusal.bear_on_trail":"北極熊剛經過 {at}，不能把牠趕回去。","refusal.flee_from_bear":"只有和北極熊同在 {at} 的探險員可以逃生。","refusal.flee_to_bear":"逃生不能停在有北極熊的地方。","refusal.airlift_last":"只有無法驅趕也無法逃生的探險員才會被空運。","refusal.no_way":"從 {at} 到 {to} 沒有路：一次游泳只能跨過一格海面。","refusal.off_course":"洋流不會讓 {at} 的浮冰停在 {to}。","refusal.nowhere_to_go":"憑背包裡的東西，{at} 的探險員哪裡都到不了。","refusal.nothing_there":"{at} 沒有浮冰，也沒有你的探險員。","refusal.password_needed":"這個伺服器需要密碼，請詢問主人。","refusal.wrong_password":"密碼不正確。","refusal.too_many_guesses":"密碼錯誤太多次。請等 {seconds} 秒再試。","refusal.too_many_of_your_connections":"你的位址已經有 {count} 個連線，其餘的要留給別人。","refusal.too_many_of_your_tables":"你開的遊戲桌還有 {count} 桌沒結束，請先關閉一些。","refusal.bad_record":"無法開啟這份棋譜：{problem}","refusal.upload_broken":"棋譜沒有完整送達，請再傳一次。","refusal.no_hints":"這桌不允許提示，要等遊戲結束才可以。","refusal.too_few_stations":"{board} 的駐地最多只容得下 {most} 位玩家。","refusal.no_such_rules":"沒有規則 {rules}；這個伺服器有 {known}。","refusal.no_such_board":"沒有 {board} 這個遊戲板；這個伺服器有 {known}。","refusal.newer_table":"遊戲桌 {table} 是較新版本的 Ice Flow 存下的。資料完好，更新伺服器後就能開啟。","refusal.bear_bars_the_way":"{at} 的北極熊擋住了去路。每經過一隻北極熊要丟一條魚，所以這需要 {need} 條，你有 {have} 條。","refusal.seat_asked_for":"{name} 已經請求接手那個座位了。","refusal.seat_denied":"玩家希望保留電腦。你仍然可以觀戰。","refusal.nobody_asks":"沒有人請求接手那個座位。"};var er={en:Qs,"zh-Hant":Zs},yt=er.en;function tr(t){yt=er[t],document.documentElement.lang=t}function d(t,e={}){let o=e.count===1&&yt[`${t}.one`]||yt[t];return o===void 0?(console.error(`The catalogue has no "${t}"`),t):o.replace(/\{(\w+)\}/g,(n,s)=>String(e[s]))}var or=t=>d(t).split(`
`),W=(t,e)=>{var o;return(o=yt[`${t}.${e}`])!=null?o:e};function se({code:t,args:e,message:o}){if(`record.${e.cause}`in yt){let r=e.rule&&se({type:"refused",code:e.rule,args:{...e,cause:""},message:o});return d(`refusal.${t}`,{problem:d(`record.${e.cause}`,{...e,rule:r})})}if(!(`refusal.${t}`in yt))return o;let[n,s]=[W("item",`${e.item}`),W("side",`${e.side}`)];return d(`refusal.${t}`,{...e,item:n,side:s})}var M=({name:t="",level:e})=>e?W("bot",t):t,ve=t=>t.join(d("list.separator"));var Mn={en:"English","zh-Hant":"繁體中文"},rr=matchMedia("(prefers-color-scheme: light)"),En=new EventTarget,nr,sr,re={language:lr(N("language")),theme:(nr=N("theme"))!=null?nr:"auto",sound:(sr=N("sound"))!=null?sr:"on"};function Mo(t,e){re[t]=e,Q(t,e),An(),En.dispatchEvent(new Event("change"))}function ar(){let[t,e]=$({...re});return S(()=>{let o=()=>e({...re});return En.addEventListener("change",o),()=>En.removeEventListener("change",o)},[]),t}function ir(){let t=new URL(location.href),e=t.searchParams.get("lang");e!==null&&(Mo("language",lr(e)),t.searchParams.delete("lang"),history.replaceState(null,"",t.href)),An(),rr.addEventListener("change",An)}function An(){tr(re.language);let t=rr.matches?"light":"dark";document.documentElement.dataset.theme=re.theme==="auto"?t:re.theme}function lr(t){let e=[t!=null?t:"",...navigator.languages].find(o=>/^(en|zh)\b/i.test(o));return e!=null&&e.toLowerCase().startsWith("zh")?"zh-Hant":"en"}function cr({board:t}){let e=Object.entries(t.hexes).flatMap(([o,n])=>fr(n).slice(0,1).flatMap(([s])=>[-29,29].map(r=>tl(t,o,s,r))));return c`
    <rect ...${ie(t)} fill="url(#deep)" />
    <path class="flow" d=${e.join("")} />
  `}function ur({board:t}){let e=Object.entries(t.hexes),o=e.filter(([,s])=>s.kind!=="sea"&&s.kind!=="island"),n=c`
    ${el(t).map(s=>c`<rect ...${s} />`)}
    ${o.map(([s])=>c`<polygon points=${be(46)} transform=${xe(O(t,s))} />`)}
  `;return c`
    <g class="surf">${n}</g>
    <g class="snow">${n}</g>
    ${e.map(([s,r])=>c`<g transform=${xe(O(t,s))}>${Ji(s,r)}</g>`)}
    <${Zi} board=${t} />
  `}function Ji(t,e){switch(e.kind){case"sea":return c`
        <polygon class="water" points=${be(50)} />
        ${e.source&&c`<circle class="source" r="33" />`}
        ${fr(e).map(([o,n],s,r)=>Xi(o,n,r.length>1))}
      `;case"island":return Qi(t);case"cliff":return c`<use
        href="#crag"
        transform="scale(${(qe(t,1)<.5?-1:1)*1.1} ${.95+qe(t,2)*.35})"
      />`;default:return c`
        <polygon class="clearing ${e.kind}" points=${be(45)} />
        <use href=${e.kind==="camp"?"#tent":"#hut"} y="-8" />
      `}}function Xi(t,e,o){let[n,s]=o?[7,Math.min(7,21/e)]:[10,11],r=o?-19:(e-1)*s/2+n/3,a=Array.from({length:e},(i,l)=>`M${-n} ${r-l*s}l${n} ${-n*.7}l${n} ${n*.7}`);return c`<path
    class="arrows ${o?"fork":""}"
    d=${a.join("")}
    transform="rotate(${pe(t)})"
  />`}function Qi(t){let e=o=>$e(Array.from({length:12},(n,s)=>ne(pt,s*30,o*((s%2?1:.88)-qe(t,s+o)*.1))));return c`
    <polygon class="shoal" points=${be(49)} />
    <polygon class="rock-side" points=${e(46)} transform="translate(0 3)" />
    <polygon class="rock" points=${e(46)} />
    <polygon class="snowcap" points=${e(33)} transform="translate(-1 -3)" />
  `}function Zi({board:t}){let e=ie(t),o=Object.keys(t.hexes),[n,s]=[o[0][0],o[o.length-1][0]];return c`
    <g class="labels">
      ${o.map(r=>{let{x:a,y:i}=O(t,r),[l,f]=[r[0],r.slice(1)],u=l===n||l===s,m=u?d(l===n?"board.west":"board.east"):l;return c`
          ${f==="1"&&c`<text class=${u?"country":"column"} x=${a+(u?Math.sign(a-1)*8:0)} y=${e.y+18}>${m}</text>`}
          ${u&&c`<text class="row" x=${l===n?e.x+9:e.x+e.width-9} y=${i+5}>${f}</text>`}
        `})}
    </g>
  `}function el(t){let{x:e,y:o,width:n,height:s}=ie(t),r=50*1.3+50/2-2;return[e,e+n-r].map(a=>({x:a,y:o,width:r,height:s}))}function tl(t,e,o,n){let s=pe(o),r=ne(O(t,e),s+90,n+qe(e,n)*8-4),a=ne(r,s,-tt*(.2+qe(e,n+1)*.4)),i=ne(r,s+90,7);return`M${$e([a])}Q${$e([i,ne(a,s,tt*.8)])}`}function fr(t){var e;return Object.entries((e=t.currents)!=null?e:{})}function wt({board:t,game:e,colours:o,latest:n,sight:s=ie(t),children:r}){let a=Ht(s),i=we(()=>c`<${cr} board=${t} />`,[t]),l=we(()=>c`<${ur} board=${t} />`,[t,re.language]),f=we(()=>c`<${Gs} ...${{board:t,game:e,colours:o,latest:n}} />`,[t,e,o]);return c`
    <svg class="sea" viewBox=${a} aria-hidden="true">${i}</svg>
    <svg viewBox=${a} aria-hidden="true">
      <g class="land">${l}</g>
      <g class="pieces">${f}</g>
      <g class="hints">${r}</g>
    </svg>
  `}var Ht=({x:t,y:e,width:o,height:n})=>`${t} ${e} ${o} ${n}`;var ol=[];function In({seq:t,board:e,view:o},n){var a,i,l,f,u,m;let s=(n==null?void 0:n.view.code)===o.code?n:null,r=s?s.steps.length-Math.abs(((a=o.undos)!=null?a:0)-((i=s.view.undos)!=null?i:0)):0;return{seq:t,board:(l=s==null?void 0:s.board)!=null?l:e,view:o,role:(f=s==null?void 0:s.role)!=null?f:{seats:[],owner:!1},steps:(u=s==null?void 0:s.steps.slice(0,Math.max(Math.min(r,o.step_count),0)))!=null?u:[],latest:[],chat:(m=s==null?void 0:s.chat)!=null?m:[]}}function mr({board:t,view:e,steps:o,choices:n}){return{...In({type:"snapshot",seq:0,board:t,view:e},null),role:{seats:[0],owner:!1},steps:o,latest:o.slice(-1),offer:{type:"choices",revision:e.revision,choices:n}}}function pr(t,e){let{steps:o,view:n}=t;switch(e.type){case"diff":{if(e.seq!==t.seq+1)return null;let s=yr(n,e.patch),r=o.length===n.step_count?e.steps:[],{said:a,news:i=[]}=e;return{...t,seq:e.seq,heard:a||i.length>0?{news:i,said:a}:t.heard,view:s,steps:s.revision===n.revision?o:[...o,...r].slice(0,s.step_count),latest:s.revision===n.revision?t.latest:e.steps,chat:(a==null?void 0:a.number)===Wt(t)+1?dr(t,[a]):t.chat}}case"chat":return e.table===n.code?{...t,chat:dr(t,e.lines)}:t;case"steps":return e.table!==n.code||e.after>o.length?t:{...t,steps:[...o,...e.steps.slice(o.length-e.after)].slice(0,n.step_count)};case"role":return{...t,role:e};case"choices":return{...t,offer:e};default:return t}}function ke({offer:t,view:e,role:o}){var r,a,i;let n=(i=(a=(r=e.game)==null?void 0:r.decision)==null?void 0:a.seat)!=null?i:-1;return o.seats.includes(n)&&!e.seats[n].out&&(t==null?void 0:t.revision)===e.revision?t.choices:ol}function gr({role:t},e,o){var n;return(n=t.may)==null?void 0:n.find(s=>s.intent===e&&s.seat===o)}var Wt=({chat:t})=>{var e,o;return(o=(e=t[t.length-1])==null?void 0:e.number)!=null?o:0};function dr(t,e){let o=e.filter(({number:n})=>n>Wt(t));return[...t.chat,...o].slice(-200)}function yr(t,e){if(!hr(e))return e;let o=hr(t)?{...t}:{};for(let[n,s]of Object.entries(e))s===null?delete o[n]:o[n]=yr(o[n],s);return o}function hr(t){return typeof t=="object"&&t!==null&&!Array.isArray(t)}var nl={goal:"tent",floe:"floe",explorer:"explorer-0",rope:"rope",fish:"fish",toll:"fish",bear:"bear"};function wr({rules:t}){let e=o=>d(o==="toll"&&t===1?"help.toll.none":`help.${o}.text`);return c`
    <ul class="help-card">
      ${Object.entries(nl).map(([o,n])=>c`<li>
            <${oe} name=${n} />
            <p><strong>${d(`help.${o}`)}</strong> ${e(o)}</p>
          </li>`)}
    </ul>
    <p class="quiet keys">${d("help.keys")}</p>
    <div class="actions">
      <a class="button" href="?rules" target="_blank">${d("lobby.rules")}</a>
      <a class="button" href="?tutorial" target="_blank">${d("lobby.tutorial")}</a>
    </div>
  `}function _r(){let[t,e]=$(location.search);return S(()=>{let o=()=>e(location.search);return addEventListener("popstate",o),()=>removeEventListener("popstate",o)},[]),new URLSearchParams(t)}var Cn=t=>{var e;return((e=t.get("table"))==null?void 0:e.trim().toUpperCase())||null};function Bn(){let t=new URLSearchParams(location.hash.slice(1)),[e,o]=[t.get("host"),t.get("seat")],n=Cn(new URLSearchParams(location.search));return e&&Q("host",e),o&&n&&Xs(n,o),(e||o)&&history.replaceState(null,"",location.pathname+location.search),!!(e||o)}function ae(t,e=!1){return`?table=${encodeURIComponent(t)}${e?"&watch":""}`}function Se(t,e){let o=/^(localhost|127\..*|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);return new URL(e,o?t.url:location.href).href}function rt(t){history.pushState(null,"",t),dispatchEvent(new PopStateEvent("popstate")),scrollTo(0,0)}function Y(t){t.ctrlKey||t.metaKey||t.shiftKey||(t.preventDefault(),rt(t.currentTarget.href))}function at(){let[t,e]=$(!1),o=I({busy:!1,here:!0}).current;return S(()=>()=>{o.here=!1},[]),[t,async n=>{if(o.busy)return;e(o.busy=!0);let s=await n();e(o.busy=!1),s&&o.here&&rt(ae(s))}]}function Ae(t){S(()=>{document.title=t},[t])}var sl="button:enabled, a, input:enabled";function Un({title:t,onClose:e,children:o}){let n=I(null),s=()=>{var r,a;return[...(a=(r=n.current)==null?void 0:r.querySelectorAll(sl))!=null?a:[]]};return ue(()=>{let r=document.activeElement;return s()[0].focus(),()=>r==null?void 0:r.focus()},[]),ue(()=>{function r(a){var f;if(a.key==="Escape"&&e(),a.key!=="Tab")return;let i=a.shiftKey?s().reverse():s();(f=n.current)!=null&&f.contains(document.activeElement)&&document.activeElement!==i[i.length-1]||(a.preventDefault(),i[0].focus())}return addEventListener("keydown",r),()=>removeEventListener("keydown",r)}),c`
    <div class="overlay">
      <div class="backdrop" onClick=${e} />
      <dialog ref=${n} open role="dialog" aria-modal="true" aria-label=${t}>
        <div class="card">
          <header>
            <h2>${t}</h2>
            <${X} glyph="close" label=${d("common.close")} onClick=${e} />
          </header>
          ${o}
        </div>
      </dialog>
    </div>
  `}function Ge({onSend:t,children:e,...o}){function n(r){r.key==="Enter"&&(r.isComposing||r.keyCode===229)&&r.preventDefault()}function s(r){r.preventDefault(),t()}return c`<form ...${{...o,onKeyDown:n,onSubmit:s}}>${e}</form>`}var Ke=t=>e=>t(e.currentTarget.value);function Ye({legend:t,options:e,value:o,onPick:n}){return c`
    <fieldset class="pick">
      <legend>${t}</legend>
      ${e.map(([s,r])=>c`
          <label>
            <input
              type="radio"
              name=${t}
              checked=${s===o}
              onChange=${()=>n(s)}
            />
            <span>${r}</span>
          </label>
        `)}
    </fieldset>
  `}function $r(){let t=(o,n)=>c`
    <${Ye}
      legend=${d(`settings.${o}`)}
      options=${n}
      value=${re[o]}
      onPick=${s=>Mo(o,s)}
    />
  `,e=(o,n)=>t(o,n.map(s=>[s,d(`settings.${o}.${s}`)]));return c`
    ${t("language",Object.entries(Mn).map(([o,n])=>[o,c`<span lang=${o}>${n}</span>`]))}
    <small class="quiet">${d("settings.translation")}</small>
    ${e("theme",["auto","light","dark"])} ${e("sound",["on","off"])}
  `}function Io(){let[t,e]=Object.entries(Mn).filter(([o])=>o!==re.language)[0];return c`<button class="plain" lang=${t} onClick=${()=>Mo("language",t)}>
    ${e}
  </button>`}function de({atHome:t,rules:e,tools:o,menu:n,children:s}){let[r,a]=$(null),i=()=>a(null);return c`
    <header class="top-bar">
      ${!t&&c`<a
          class="button plain square"
          href="./"
          onClick=${Y}
          aria-label=${d("table.lobby")}
          title=${d("table.lobby")}
          ><${F} name="back"
        /></a>`}
      <div class="middle">${s}</div>
      ${o}
      <${X} glyph="help" label=${d("help.title")} onClick=${()=>a("help")} />
      <${X} glyph="menu" label=${d("common.menu")} onClick=${()=>a("menu")} />
      ${r==="help"&&c`<${Un} title=${d("help.title")} onClose=${i}><${wr} rules=${e} /><//>`}
      ${r==="menu"&&c`<${Un} title=${d("common.menu")} onClose=${i}>
          ${n==null?void 0:n(i)}
          <h3>${d("settings.title")}</h3>
          <${$r} />
        <//>`}
    </header>
  `}var rl={rules:2,board:"diomede"},Co={drift:{floes:{I7:[1,0],H4:[2,2],G4:[3,2]},items:{G4:{rope:1}},ours:["J3","J4","J8"],goals:[{kind:"drift",at:"I7"},{kind:"move",at:"J4",to:"I5"},{kind:"end"}]},rope:{floes:{I5:[1,0],H4:[2,2],G4:[3,2]},items:{G4:{rope:1}},ours:["I5","J3","J8"],rucksack:{rope:1},goals:[{kind:"rotate",at:"G4"},{kind:"move",at:"I5",to:"G4"},{kind:"take"}]},swim:{floes:{I5:[1,0],H4:[2,2],G4:[3,1],D4:[4,0]},items:{E5:{fish:1},I5:{rope:1},D4:{bear:1}},ours:["G4","J3","J8"],goals:[{kind:"move",at:"G4",to:"E5"},{kind:"take"},{kind:"draw"},{kind:"place"}]},toll:{floes:{D4:[1,0],C4:[4,0],D7:[5,2],G4:[3,1]},items:{D4:{bear:1}},ours:["E5","J3","J8"],theirs:["D7","J2","J7"],goals:[{kind:"move",at:"E5",to:"C4"}]},bear:{floes:{D4:[4,0],F3:[11,0],D7:[5,2],G4:[3,1]},items:{D4:{bear:1}},ours:["E5","J3","J8"],theirs:["D7","J2","J7"],goals:[{kind:"move",at:"E5",to:"D4"},{kind:"divert"}]},camp:{floes:{B2:[1,0],C6:[8,1],D7:[5,2]},ours:["A3","A7","B2"],theirs:["A8","C6","D7"],goals:[{kind:"drift",at:"B2"},{kind:"move",at:"B4",to:"A4"}]}};function Bo(t,e){let{floes:o,items:n={},ours:s,theirs:r=["J2","J6","J7"],rucksack:a={rope:1,fish:1}}=t,i={turn:0,floes:Object.fromEntries(Object.entries(o).map(([l,[f,u]])=>[l,{id:f,turned:u}])),items:n,explorers:[s,r],rucksacks:[{rope:0,fish:0,...a},{rope:1,fish:1}],discards:[]};return{players:[d("name.default"),d("tutorial.rival")],position:i,steps:e,...rl}}function Uo(t,e){let o=Object.entries(e!=null?e:{});return e?t.filter(n=>o.every(([s,r])=>n[s]===r)):[]}function Po(t,e,o=[]){let[n,s]=$(null),[r,a]=$(!1);async function i(l){if(r)return;a(!0);let f=await t.query({type:"rehearse",scene:Bo(e,l)});f.type==="rehearsal"&&s(mr(f)),a(!1)}return S(()=>{i(o)},[]),{table:n,pending:r,rehearse:i}}var{drift:al,rope:il,swim:br,toll:ll,bear:cl,camp:ul}=Co,fl={goal:{lesson:ul,steps:["drift B2 S"],about:"B4",show:{kind:"move",at:"B4",to:"A4"}},setup:null,turn:null,floes:{lesson:al,about:"I6",show:{kind:"drift",at:"I7"}},explorers:{lesson:il,steps:["rotate G4 cw"],about:"H4",show:{kind:"move",at:"I5",to:"G4"}},swimming:{lesson:br,about:"F4",show:{kind:"move",at:"G4",to:"E5"}},toll:{lesson:ll,about:"D4",show:{kind:"move",at:"E5",to:"C4"}},bears:{lesson:cl,steps:["move E5 D4"],about:"D4",show:{kind:"divert",at:"D4"}},table:null,islands:{lesson:br,about:"E5"}},dl="†",Pn={x:0,y:0,width:440,height:360};function xr({client:t}){Ae(d("rules.title"));let e=c`<span class="ours-mark">${d("rules.ours")}</span>`,o=n=>c`<p>${n.split(dl).map((s,r)=>[r>0&&e,s])}</p>`;return c`
    <main class="rules">
      <${de}><h1>${d("rules.title")}</h1><//>
      <div class="quiet">${o(d("rules.about"))}</div>
      ${Object.entries(fl).map(([n,s])=>c`
          <section class=${D({card:!0,illustrated:s})}>
            <div class="stack">
              <h2>${d(`rules.${n}`)}</h2>
              ${or(`rules.${n}.text`).map(o)}
            </div>
            ${s&&c`<figure>
                <${hl} client=${t} ...${s} />
                <figcaption>${d(`rules.${n}.figure`)}</figcaption>
              </figure>`}
          </section>
        `)}
      <a class="button primary" href="?tutorial" onClick=${Y}>${d("lobby.tutorial")}</a>
    </main>
  `}function hl({client:t,lesson:e,steps:o,about:n,show:s}){let{table:r}=Po(t,e,o),a={class:"board",style:{"--shape":Pn.width/Pn.height}};if(!(r!=null&&r.view.game))return c`<div ...${a} />`;let{board:i,view:l}=r,[f,u]=[l.game,Uo(ke(r),s)],m=Lt(ie(i),Pn,O(i,n)),p={origin:s==null?void 0:s.at,target:s==null?void 0:s.to,turned:0};return c`
    <div ...${a}>
      <${wt} ...${{board:i,game:f,sight:m}} colours=${l.colours} latest=${[]}
        ><${Ao} ...${{board:i,game:f,choices:u,selection:p}}
      /><//>
    </div>
  `}function Oo({key:t,code:e}){return/^[a-z]$/i.test(t)?t.toLowerCase():t.length===1&&t>"ɏ"&&/^Key[A-Z]$/.test(e)?e[3].toLowerCase():t}var vr="button, a, label, .move-list li, .backdrop";var kr=new WeakSet,Sr=t=>kr.has(t);function Tr(){let t;function e(n){if(!n.detail||!(n.target instanceof Element))return;let{clientX:s,clientY:r,timeStamp:a}=n,i=n.target.closest(vr),l=t&&a-t.time<800&&Math.hypot(s-t.x,r-t.y)<24;if(l&&kr.add(n),l&&i&&!ml(t==null?void 0:t.then.get(i),i,s,r)){n.preventDefault(),n.stopPropagation();return}let f=[...document.querySelectorAll(vr)];t={x:s,y:r,time:a,then:new Map(f.map(u=>[u,Er(u)]))}}function o(n){n.repeat&&n.key==="Enter"&&(n.preventDefault(),n.stopPropagation())}addEventListener("click",e,{capture:!0}),addEventListener("keydown",o,{capture:!0})}var Er=t=>({box:t.getBoundingClientRect(),job:`${t.getAttribute("aria-label")} ${t.textContent}`});function ml(t,e,o,n){if((t==null?void 0:t.job)!==Er(e).job)return!1;let{left:s,right:r,top:a,bottom:i}=t.box;return o>=s&&o<=r&&n>=a&&n<=i}var Ar={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},pl={n:1,p:-1};function Mr(t,e,o,n){var i;if(n in Ar){let[l,f]=Ar[n],u=String.fromCharCode(o.charCodeAt(0)+l)+(Number(o.slice(1))+f);return t.includes(u)?u:o}let s=pl[n];if(!s)return;let r=s>0?t:[...t].reverse(),a=r.indexOf(o)+1;return(i=[...r.slice(a),...r.slice(0,a)].find(l=>e.has(l)))!=null?i:o}function Ir(t,e,o,n,s){var m;let{kind:r,label:a,currents:i={},source:l}=t.hexes[n],f=e.floes[n],u=[...s.map(({kind:p,cost:h={}})=>d(`way.${p}`,{cost:_t(h)||d("hex.free")})),f?qt(t,f):a?W("island",a):d(`hex.${r}`),...e.explorers.flatMap((p,h)=>p.filter(y=>y===n).map(()=>d("hex.explorer",{name:M(o[h])}))),_t((m=e.items[n])!=null?m:{}),...Object.entries(i).map(([p,h])=>d("hex.current",{side:d(`side.${p}`),count:h})),l?d("hex.source"):""];return`${n}: ${u.filter(Boolean).join(d("list.clause"))}`}function qt(t,{id:e,turned:o}){let n=r=>d(`side.${We[(We.indexOf(r)+o)%We.length]}`),s=t.floes[e].map(n);return s.length?d("hex.jagged",{sides:ve(s)}):d("hex.smooth")}function Cr(t){let{tolls:e,airlift:o,exposed:n}=t!=null?t:{},s=Object.values(e!=null?e:{}).reduce((r,a)=>r+a,0);return[e&&d("warning.toll",{count:s,places:ve(Object.keys(e))}),o?d("warning.airlift"):n&&d("warning.exposed",{places:ve(n)})].filter(Boolean).join(" ")}function _t(t){return ve(Object.entries(t).map(([e,o])=>d(`count.${e}`,{count:o})))}var gl=be(50);function Br({board:t,view:e,game:o,latest:n,choices:s,selection:r,preview:a,onTap:i,camera:l,children:f}){let u=Object.keys(t.hexes),[m,p]=$(u[Math.floor(u.length/2)]),h=I(null),y=Ys(s,r),g=De(s,r);function w(_){var v;if(_.ctrlKey||_.metaKey||_.altKey)return;let b=Mr(u,y,m,Oo(_));if(b)((v=h.current)==null?void 0:v.querySelector(`[data-hex="${b}"]`)).focus(),l.look(O(t,b));else if(_.key==="Enter"||_.key===" ")i(m);else return;_.preventDefault()}return c`
    <div
      class=${D({board:!0,close:l.close})}
      style=${{"--shape":l.sight.width/l.sight.height}}
      ...${l.handlers}
    >
      <${wt} ...${{board:t,game:o,latest:n}} colours=${e.colours} sight=${l.sight}>
        <${Ao} ...${{board:t,game:o,choices:s,selection:r,preview:a}} />${f}
      <//>
      <svg
        ref=${h}
        viewBox=${Ht(l.sight)}
        role="group"
        aria-label=${d("board.label")}
        onKeyDown=${w}
      >
        ${u.map(_=>c`
            <polygon
              key=${_}
              class=${D({hex:!0,marked:y.has(_)})}
              data-hex=${_}
              points=${gl}
              transform=${xe(O(t,_))}
              role="button"
              tabindex=${_===m?0:-1}
              aria-label=${Ir(t,o,e.seats,_,g.filter(({to:b})=>b===_))}
              onFocus=${()=>p(_)}
              onClick=${b=>i(_,Sr(b))}
            />
          `)}
      </svg>
    </div>
  `}var yl=8,wl={x:.5,y:.5};function Pr(t){let[e,o]=$(t),n=I({points:new Map,dragged:!1}).current,s=e.width<t.width;function r(l){var h;let[f,u]=[n.points.get(l.pointerId),On(l)],m=(h=[...n.points].find(([y])=>y!==l.pointerId))==null?void 0:h[1];if(!f||!(m||s)||!n.dragged&&!m&&Dn(f,u)<yl)return;n.dragged=!0,n.points.set(l.pointerId,u);let p=l.currentTarget.getBoundingClientRect();if(m){let y=Dn(u,m)/Math.max(Dn(f,m),1);o(g=>To(t,g,y,Ur(p,m)))}else{let y={x:(u.x-f.x)/p.width,y:(u.y-f.y)/p.height};o(g=>Fs(t,g,y))}}let a=l=>n.points.delete(l.pointerId);return{sight:e,close:s,handlers:{onPointerMove:r,onPointerUp:a,onPointerCancel:a,onPointerLeave:a,onPointerDown(l){n.points.size===0&&(n.dragged=!1),n.points.set(l.pointerId,On(l))},onClickCapture(l){n.dragged&&l.detail&&l.stopPropagation()},onWheel(l){if(!l.ctrlKey&&!s)return;l.preventDefault();let f=Ur(l.currentTarget.getBoundingClientRect(),On(l));o(u=>To(t,u,Math.exp(-l.deltaY/300),f))}},look:l=>o(f=>Lt(t,f,l)),showAll:()=>o(t),toggle:l=>o(s?t:Lt(t,To(t,t,2,wl),l))}}var On=t=>({x:t.clientX,y:t.clientY}),Dn=(t,e)=>Math.hypot(t.x-e.x,t.y-e.y),Ur=(t,{x:e,y:o})=>({x:(e-t.x)/t.width,y:(o-t.y)/t.height});function Do({label:t,question:e,onConfirm:o,step:n}){let[s,r]=$(!1),a=I(null);if(ue(()=>{var l;return(l=a.current)==null?void 0:l.focus()},[s]),!s)return c`<button data-step=${n} onClick=${()=>r(!0)}>${t}</button>`;let i=()=>(r(!1),o());return c`
    <span class="asking" role="group" aria-label=${e}>
      <span>${e}</span>
      <button ref=${a} onClick=${()=>r(!1)}>${d("common.no")}</button>
      <button class="grave" onClick=${i}>${d("common.yes")}</button>
    </span>
  `}function Or({board:t,drawn:{id:e,card:o},turned:n}){let{items:s}=t.cards[o],r=d("action.in_hand",{floe:qt(t,{id:e,turned:n}),items:_t(s)});return c`
    <svg class="in-hand" viewBox="-50 -50 182 100" role="img" aria-label=${r}>
      <${Oe} board=${t} id=${e} degrees=${n*60} />
      <g transform="translate(93 0) rotate(5)">
        <rect x="-33" y="-45" width="66" height="90" rx="8" />
        <${ot} items=${s} />
      </g>
    </svg>
  `}var _l=30;function Dr({clocks:t,seat:e,now:o}){let n=t.running===e,s=Math.max(t.left[e]-(n?Math.max(o()-t.since,0):0),0),[,r]=$({});S(()=>{if(!n)return;let i=setTimeout(()=>r({}),s%1e3||1e3);return()=>clearTimeout(i)});let a=Math.ceil(s/1e3);return c`
    <span role="timer" class=${D({clock:!0,running:n,low:a<=_l})}>
      ${`${Math.floor(a/60)}:${`${a%60}`.padStart(2,"0")}`}
    </span>
  `}function Lr({table:t,game:e,now:o}){let{board:n,view:s}=t;return c`
    <ul class="players">
      ${e.rucksacks.map((r,a)=>{var m,p,h;let i=Fr(r),l=e.explorers[a],f=l.filter(y=>n.hexes[y].kind==="camp").length,u=a===((h=(m=e.decision)==null?void 0:m.seat)!=null?h:(p=s.result)==null?void 0:p.winner);return c`
          <li class=${D({[`colour-${s.colours[a]}`]:!0,active:u})}>
            <${R} of=${s} seat=${a} />
            <span class="who">
              <${jt} table=${t} seat=${a} />
              ${s.clocks&&!s.seats[a].level&&c`<${Dr} clocks=${s.clocks} ...${{seat:a,now:o}} />`}
            </span>
            <span
              class="home"
              role="img"
              aria-label=${d("players.home",{count:f})}
              title=${d("players.home",{count:f})}
            >
              ${l.map((y,g)=>c`<svg class=${g<f?"reached":""} viewBox="-26 -33 52 52"><use href="#tent" /></svg>`)}
            </span>
            <span class="rucksack" title=${d("players.rucksack")}>
              ${Array.from({length:n.rucksack_size},(y,g)=>c`<span>${i[g]&&zr(i[g])}</span>`)}
            </span>
          </li>
        `})}
    </ul>
  `}function jt({table:{view:t,role:e},seat:o}){var u;let{kind:n,out:s,lent:r,wins:a=0}=t.seats[o],i=t.status!=="finished"&&!t.online.includes(o),l={lent:r,you:e.seats.includes(o),away:i,bot:n==="bot"},f=s!=null?s:(u=Object.entries(l).find(([,m])=>m))==null?void 0:u[0];return c`
    <span class="name">
      <bdi>${M(t.seats[o])}</bdi>
      ${t.previous&&c`<small class="score" title=${d("players.wins",{count:a})}>${a}</small>`}
      ${f&&c`<small class=${f}>${d(`players.${f}`)}</small>`}
    </span>
  `}function Nr({board:t,game:e}){let{rope:o=0,fish:n=0,bear:s=0}=e.supply,r=Object.keys(t.cards).length-e.discards.length;return c`
    <ul class="stock">
      ${Object.entries({floe:e.bag,card:r,rope:o,fish:n,bear:s}).map(([a,i])=>c`<li>
            <span><${oe} name=${a} />${i}</span
            ><small>${d(`stock.${a}`,{count:i})}</small>
          </li>`)}
    </ul>
  `}var Rr=({counts:t})=>Fr(t).map(zr),zr=t=>c`<${oe} name=${t} label=${d(`item.${t}`)} />`;function Fr(t){return Object.entries(t).flatMap(([e,o])=>Array(o).fill(e)).sort().reverse()}var $l=["move","take","fish"];function Hr({table:t,game:e,choices:o,selection:n,onSelect:s,onPreview:r,onPlay:a,onUndo:i}){var b;let{board:l,view:f}=t,u=(b=e.decision)==null?void 0:b.drawn,m=!u&&(n.target||n.origin&&!n.fixed),p=!e.explorer_done&&o.some(({kind:v})=>$l.includes(v));function h(v){let{step:k,kind:z,airlift:V,path:T}=v,[U,he]=[`${f.revision} ${k}`,()=>a(v)];if(z==="end"&&p)return c`<${Do}
        key=${U}
        step=${k}
        label=${d("action.end")}
        question=${d("action.end.early")}
        onConfirm=${he}
      />`;let J=!V&&(n.target||z==="take"&&e.explorer_done||o.length===1),[L,j]=[()=>T&&r(v),()=>T&&r()];return c`
      <button
        key=${U}
        class=${D({primary:J,grave:V})}
        data-step=${k}
        onClick=${he}
        onPointerEnter=${L}
        onPointerLeave=${j}
        onFocus=${L}
        onBlur=${j}
      >
        <${bl} ...${{board:l,game:e,choice:v}} />
      </button>
    `}let y=(v,k)=>c`<${X}
      class="square"
      glyph=${v}
      label=${d(`action.turn.${v}`)}
      onClick=${()=>s(Rt(n,k))}
    />`,[g,w,_]=m?["close","action.cancel",()=>s(zt(n))]:["undo","action.undo",i];return!u&&!_&&o.length===0?null:c`
    <div class="controls">
      <div class="actions">
        ${u&&c`<${Or} board=${l} drawn=${u} turned=${n.turned} />`}
        ${u&&o.length>0&&[y("ccw",-1),y("cw",1)]}
        ${nt(o,n).map(h)}
      </div>
      ${_&&c`<button key=${w} class="plain way-back" onClick=${_}><${F} name=${g} />${d(w)}</button>`}
    </div>
  `}function bl({board:t,game:e,choice:o}){let{kind:n,at:s="",to:r,side:a,spin:i,turned:l=0,cost:f={},gain:u={},airlift:m}=o,p=i!=null?i:a&&!r?"off":void 0,h=(y,g)=>Object.keys(g).length>0&&c`<span class="tag">${y}<${Rr} counts=${g} /></span>`;return c`
    ${m&&c`<${F} name="warning" />`}
    ${a&&c`<${F} name="arrow" turned=${pe(a)} />`}
    ${i&&c`<svg class="icon" viewBox="-50 -50 100 100" aria-hidden="true"><${Oe} board=${t} id=${e.floes[s].id} degrees=${l*60} /></svg>`}
    ${n==="draw"&&c`<${oe} name="floe" />`}
    ${d(p?`action.${n}.${p}`:`action.${n}`,{at:s,to:r})}
    ${h("−",f)}${h("+",u)}
  `}var $t=t=>document.querySelector(t),Wr=()=>{var t;return(t=$t('.hex[tabindex="0"]'))==null?void 0:t.focus()};function qr({selection:t,onSelect:e,onUndo:o}){let n=I(!1),s=I(null);ue(()=>{var l;let r=document.activeElement===document.body&&!((l=s.current)!=null&&l.isConnected);n.current&&r&&Wr();function a(f){var p;if(n.current=!0,f.target instanceof Element&&f.target.closest("input")||$t("dialog")||f.ctrlKey||f.metaKey||f.altKey)return;let m={Escape:()=>e(zt(t)),r:()=>$t(".in-hand")&&e(Rt(t,f.shiftKey?-1:1)),u:o,e:()=>{var h;return(h=$t('[data-step="end"]'))==null?void 0:h.click()},a:()=>{var h,y;return(y=(h=$t(".actions .primary"))!=null?h:$t(".decision button, .decision a"))==null?void 0:y.focus()},b:Wr};(p=m[Oo(f)])==null||p.call(m)}let i=[["focusin",()=>s.current=document.activeElement],["keydown",a],["pointerdown",()=>n.current=!1]];return i.forEach(([f,u])=>addEventListener(f,u,!0)),()=>i.forEach(([f,u])=>removeEventListener(f,u,!0))})}var xl=["floe","card","draw","end"],vl=24,it=({kind:t=""})=>!xl.includes(t);function jr(t,{kind:e,at:o,to:n,side:s,spin:r,item:a,cost:i},l){var m;let f=(m=r!=null?r:a)!=null?m:s&&!n?"off":void 0,u=d([t,e,f!=null?f:[]].flat().join("."),{at:o,to:n,...l});return i?d("step.paying",{step:u,cost:_t(i)}):u}var Lo=t=>jr("step",t);function Gr(t,e,o){var s;let n=o?qt(t,{id:o,turned:(s=e.turned)!=null?s:0}):"";return jr("advise",e,{floe:n})}function No({origin:t,seats:e},{seat:o=0},n){return M((t&&n<=t.step_count?t.seats:e)[o])}function Kr(t,{kind:e,who:o}){let n=W("news",e)===e?"":d(`news.${e}`,{name:o&&M(o)});return e==="starts"&&t.votes?`${Ln(t)} ${n}`:n}function Ln({seats:t,votes:e=[]}){let o=t.flatMap((n,s)=>n.level?[]:`${M(n)} ${e[s]}`);return e.some(Boolean)?d("vote.tally",{votes:ve(o)}):d("vote.none")}function Yr({result:t,seats:e}){let{reason:o="",winner:n}=t!=null?t:{};if(o==="unfinished"||o==="closed")return[d(`result.${o}`),""];let s=e.flatMap(r=>r.out?d(`news.${r.out}`,{name:M(r)}):[]);return[n===void 0?d("prompt.drawn"):d("prompt.won",{name:M(e[n])}),o==="last_seat"&&s.join(" ")||W("result",o)]}function Vr(t,e){var a;let o=t.slice(-vl).reverse(),n=(a=o.find(it))==null?void 0:a.seat,s=({seat:i})=>e===void 0?(i!=null?i:n)!==n:i===e,r=o.findIndex(s);return t.length-(r<0?o.length:r)}function Jr({preview:t,why:e,words:o,...n}){var p,h,y;let{table:s,game:r,choices:a,selection:i}=n,l=(y=(p=r.decision)==null?void 0:p.seat)!=null?y:(h=s.view.result)==null?void 0:h.winner,[f,u]=o!=null?o:Sl(n),m=e||Cr(t!=null?t:i.target?nt(a,i)[0]:void 0);return c`
    <div class="prompt">
      ${l===void 0?c`<${oe} name="floe" />`:c`<${R} of=${s.view} seat=${l} />`}
      <p role="status">
        <strong>${f}</strong> ${m&&!o?"":u}${" "}
        ${m&&c`<span class="caution">${m}</span>`}
      </p>
      ${r.decision&&!r.decision.at&&!r.setup&&!m&&!o&&c`<${kl} game=${r} />`}
    </div>
  `}function kl({game:t}){return c`
    <ul class="owed">
      ${Object.entries({floe:t.floe_done,explorer:t.explorer_done}).map(([e,o])=>c`
          <li class=${D({must:e==="floe"&&!o,done:o})}>
            ${o&&c`<${F} name="done" />`}${d(`owed.${e}.${o}`)}
          </li>
        `)}
    </ul>
  `}function Sl({table:{view:t,role:e},game:o,choices:n,selection:s}){let{decision:r}=o;if(!r)return Yr(t);let a=M(t.seats[r.seat]);if(!e.seats.includes(r.seat)||t.seats[r.seat].out)return[d(`prompt.theirs.${r.kind}`,{name:a,at:r.at}),e.seats.length?"":d("prompt.watching")];let i=r.at?"prompt.bear":"prompt.ours";return[d(e.seats.length>1?`${i}.named`:i,{name:a,at:r.at}),n.length?d(Tl(o,r,n,s),{at:s.origin}):""]}function Tl(t,e,o,n){if(n.target){if(e.kind==="place")return"advice.turn_floe";let r=nt(o,n);return r.length===1?"advice.confirm":r.some(({kind:a})=>a==="divert")?"advice.bear.either":"advice.prices"}let s=r=>o.some(({kind:a})=>a===r);return e.kind==="bear"&&s("divert")!==s("flee")?s("flee")?"advice.bear.flee":"advice.bear.divert":e.kind!=="turn"?`advice.${e.kind}`:n.origin?De(o,n).some(({kind:r})=>r==="move")?"advice.explorer":"advice.selected":o.length===1&&s("end")?"advice.end":s("end")?s("move")?"advice.explorer_left":"advice.last":t.explorer_done?s("take")?"advice.take_first":"advice.floe_left":s("move")?"advice.both":"advice.floe_left"}var El=({x:t,y:e,width:o,height:n})=>({x:t+o/2,y:e+n/2});function Ro({table:t,game:e,latest:o,choices:n,player:s,now:r,top:a,waiting:i=n.length>0,advised:l,words:f,extras:u,marks:m,children:p}){var uo,fo,ho,Bt,Ut;let{board:h,view:y}=t,g=e.explorer_done?[]:e.explorers[e.turn],w={revision:y.revision,selection:Ks((uo=e.decision)==null?void 0:uo.at,g)},[_,b]=$(w),{selection:v,preview:k,why:z}=_.revision===y.revision&&n.length?_:w,V=te=>b({...w,selection:te}),T=te=>b({...w,selection:v,why:z,preview:te}),U=te=>s.play(te.step),he=I(!1);async function J(te,G){if(n.length===0||G&&he.current)return;let{play:me,selection:Pe}=Vs(n,v,te);if(he.current=!!me,me)return U(me);if(V(Pe),!Pe.missed)return;let hi=await s.explain(Pe.origin,te);b(cn=>cn.selection===Pe?{...cn,why:hi}:cn)}S(()=>{var te;(l==null?void 0:l.kind)==="place"&&V({...w.selection,target:l.to,turned:(te=l.turned)!=null?te:0})},[l]);let L=Pr(we(()=>ie(h),[h])),{kind:j,at:H}=(fo=e.decision)!=null?fo:{};S(()=>{j==="bear"&&H?L.look(O(h,H)):j!=="turn"&&n.length>0&&L.showAll()},[j,H,n.length>0]);let Xe=(ho=e.explorers[t.role.seats[0]])!=null?ho:[],It=(Ut=(Bt=v.origin)!=null?Bt:H)!=null?Ut:Xe.find(te=>h.hexes[te].kind!=="camp"),ln=c`<${X}
    glyph=${L.close?"shrink":"magnify"}
    label=${d(L.close?"board.shrink":"board.magnify")}
    onClick=${()=>L.toggle(It?O(h,It):El(L.sight))}
  />`,mt=n.length===1&&n[0].kind==="end"&&!s.undo,Ct=I(-1);S(()=>{!mt||s.pending||Ct.current===y.revision||(Ct.current=y.revision,U(n[0]))},[mt,s.pending,y.revision]),qr({selection:v,onSelect:V,onUndo:s.undo});let co={table:t,game:e,choices:n,selection:v};return c`
    <main class="match" data-revision=${y.revision} aria-busy=${s.pending}>
      ${a(ln)}
      <div class=${D({"board-area":!0,crowded:y.seats.length>2})}>
        <${Br}
          ...${{board:h,view:y,game:e,latest:o,choices:n,selection:v,preview:k,onTap:J,camera:L}}
          >${m(v)}<//
        >
      </div>
      <section class=${D({decision:!0,ours:i})}>
        <${Jr} ...${{...co,preview:k,why:z,words:f}} />
        <${Hr} ...${{...co,onSelect:V,onPreview:T,onPlay:U}} onUndo=${s.undo} />
        ${u}
      </section>
      <${Lr} ...${{table:t,game:e,now:r}} />
      <${Nr} board=${h} game=${e} />
      ${p}
    </main>
  `}var Gt=Object.entries(Co),Xr=t=>`?tutorial=${t+1}`;function Qr({client:t,lesson:e}){Ae(d("tutorial.title"));let o=Number(e)-1 in Gt?Number(e)-1:0;return c`<div class="tutorial"><${Al} key=${o} ...${{client:t,number:o}} /></div>`}function Al({client:t,number:e}){let[o,n]=Gt[e],{table:s,pending:r,rehearse:a}=Po(t,n),i=(g,w,_)=>c`<${X}
      glyph=${g}
      label=${d(w)}
      disabled=${!(_ in Gt)}
      onClick=${()=>rt(Xr(_))}
    />`,l=()=>c`<${de}
      tools=${[i("first","tutorial.back",e-1),i("last","tutorial.skip",e+1)]}
      ><h1>${d("tutorial.title")}</h1>
      <span class="quiet">${e+1} / ${Gt.length}</span><//
    >`;if(!(s!=null&&s.view.game))return c`<main class="anteroom">${l()}</main>`;let f=s.steps.map(({step:g})=>g),u=s.steps.filter(({seat:g})=>g!==void 0).length,m=n.goals[u],p={pending:r,play:g=>a([...f,g]),undo:m&&s.view.may_undo===0?()=>a(f.slice(0,-1)):void 0,async explain(g,w){let _=await t.query({type:"explain",scene:Bo(n,f),at:g,to:w});return _.type==="refused"?se(_):d("tutorial.later")}},h=({origin:g})=>!g&&c`<${Ft} board=${s.board} hex=${m==null?void 0:m.at}>${Le("beckon")}<//>`,y=e+1<Gt.length?c`<button class="primary" onClick=${()=>rt(Xr(e+1))}>
          ${d("tutorial.next")}
        </button>`:c`<a class="button primary" href="./" onClick=${Y}>${d("tutorial.play")}</a
          ><a class="button" href="?rules" onClick=${Y}>${d("lobby.rules")}</a>`;return c`
    <${Ro}
      ...${{player:p,top:l,marks:h}}
      table=${{...s,view:{...s.view,online:[0,1]}}}
      game=${s.view.game}
      latest=${s.latest}
      choices=${Uo(ke(s),m)}
      now=${Date.now}
      words=${[d(`lesson.${o}`),d(`lesson.${o}.${m?u+1:"done"}`)]}
      extras=${!m&&c`<div class="actions">${y}</div>`}
    />
  `}function Zr({client:t,state:e,refused:o}){let[n,s]=$("");return c`
    <main class="anteroom">
      <${de} atHome
        ><h1>${d("title")}</h1>
        <${Io}
      /><//>
      <${Ge} class="card" onSend=${()=>t.tryPassword(n)}>
        <p role="alert">${Ml(e,o)}</p>
        <label class="field"
          >${d("door.password")}<input
            type="password"
            required
            autocomplete="current-password"
            value=${n}
            onInput=${Ke(s)}
        /></label>
        <button class="primary">${d("door.enter")}</button>
      <//>
    </main>
  `}function Ml({unreachable:t,password:e},o){return t?d("door.unreachable"):e==="checking"?d("door.checking"):o.code==="wrong_password"&&!e?d("door.changed"):se(o)}var lt=(t=>(t[t.Border=-1]="Border",t[t.Data=0]="Data",t[t.Function=1]="Function",t[t.Position=2]="Position",t[t.Timing=3]="Timing",t[t.Alignment=4]="Alignment",t))(lt||{}),Il=[0,1],ta=[1,0],oa=[2,3],na=[3,2],Cl={L:Il,M:ta,Q:oa,H:na},Bl=/^\d*$/,Ul=/^[A-Z0-9 $%*+./:-]*$/,Nn="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",Hn=1,Wn=40,ea=3,Pl=3,zo=40,Ol=10,sa=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],ra=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],Rn=class{constructor(e,o,n,s){if(this.version=e,this.ecc=o,e<Hn||e>Wn)throw new RangeError("Version value out of range");if(s<-1||s>7)throw new RangeError("Mask value out of range");this.size=e*4+17;let r=Array.from({length:this.size}).fill(!1);for(let i=0;i<this.size;i++)this.modules.push(r.slice()),this.types.push(r.map(()=>0));this.drawFunctionPatterns();let a=this.addEccAndInterleave(n);if(this.drawCodewords(a),s===-1){let i=1e9;for(let l=0;l<8;l++){this.applyMask(l),this.drawFormatBits(l);let f=this.getPenaltyScore();f<i&&(s=l,i=f),this.applyMask(l)}}this.mask=s,this.applyMask(s),this.drawFormatBits(s)}size;mask;modules=[];types=[];getModule(e,o){return e>=0&&e<this.size&&o>=0&&o<this.size&&this.modules[o][e]}drawFunctionPatterns(){for(let n=0;n<this.size;n++)this.setFunctionModule(6,n,n%2===0,lt.Timing),this.setFunctionModule(n,6,n%2===0,lt.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let e=this.getAlignmentPatternPositions(),o=e.length;for(let n=0;n<o;n++)for(let s=0;s<o;s++)n===0&&s===0||n===0&&s===o-1||n===o-1&&s===0||this.drawAlignmentPattern(e[n],e[s]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(e){let o=this.ecc[1]<<3|e,n=o;for(let r=0;r<10;r++)n=n<<1^(n>>>9)*1335;let s=(o<<10|n)^21522;for(let r=0;r<=5;r++)this.setFunctionModule(8,r,Re(s,r));this.setFunctionModule(8,7,Re(s,6)),this.setFunctionModule(8,8,Re(s,7)),this.setFunctionModule(7,8,Re(s,8));for(let r=9;r<15;r++)this.setFunctionModule(14-r,8,Re(s,r));for(let r=0;r<8;r++)this.setFunctionModule(this.size-1-r,8,Re(s,r));for(let r=8;r<15;r++)this.setFunctionModule(8,this.size-15+r,Re(s,r));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let e=this.version;for(let n=0;n<12;n++)e=e<<1^(e>>>11)*7973;let o=this.version<<12|e;for(let n=0;n<18;n++){let s=Re(o,n),r=this.size-11+n%3,a=Math.floor(n/3);this.setFunctionModule(r,a,s),this.setFunctionModule(a,r,s)}}drawFinderPattern(e,o){for(let n=-4;n<=4;n++)for(let s=-4;s<=4;s++){let r=Math.max(Math.abs(s),Math.abs(n)),a=e+s,i=o+n;a>=0&&a<this.size&&i>=0&&i<this.size&&this.setFunctionModule(a,i,r!==2&&r!==4,lt.Position)}}drawAlignmentPattern(e,o){for(let n=-2;n<=2;n++)for(let s=-2;s<=2;s++)this.setFunctionModule(e+s,o+n,Math.max(Math.abs(s),Math.abs(n))!==1,lt.Alignment)}setFunctionModule(e,o,n,s=lt.Function){this.modules[o][e]=n,this.types[o][e]=s}addEccAndInterleave(e){let o=this.version,n=this.ecc;if(e.length!==Fo(o,n))throw new RangeError("Invalid argument");let s=ra[n[0]][o],r=sa[n[0]][o],a=Math.floor(zn(o)/8),i=s-a%s,l=Math.floor(a/s),f=[],u=ql(r);for(let p=0,h=0;p<s;p++){let y=e.slice(h,h+l-r+(p<i?0:1));h+=y.length;let g=jl(y,u);p<i&&y.push(0),f.push(y.concat(g))}let m=[];for(let p=0;p<f[0].length;p++)f.forEach((h,y)=>{(p!==l-r||y>=i)&&m.push(h[p])});return m}drawCodewords(e){if(e.length!==Math.floor(zn(this.version)/8))throw new RangeError("Invalid argument");let o=0;for(let n=this.size-1;n>=1;n-=2){n===6&&(n=5);for(let s=0;s<this.size;s++)for(let r=0;r<2;r++){let a=n-r,l=(n+1&2)===0?this.size-1-s:s;!this.types[l][a]&&o<e.length*8&&(this.modules[l][a]=Re(e[o>>>3],7-(o&7)),o++)}}}applyMask(e){if(e<0||e>7)throw new RangeError("Mask value out of range");for(let o=0;o<this.size;o++)for(let n=0;n<this.size;n++){let s;switch(e){case 0:s=(n+o)%2===0;break;case 1:s=o%2===0;break;case 2:s=n%3===0;break;case 3:s=(n+o)%3===0;break;case 4:s=(Math.floor(n/3)+Math.floor(o/2))%2===0;break;case 5:s=n*o%2+n*o%3===0;break;case 6:s=(n*o%2+n*o%3)%2===0;break;case 7:s=((n+o)%2+n*o%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[o][n]&&s&&(this.modules[o][n]=!this.modules[o][n])}}getPenaltyScore(){let e=0;for(let r=0;r<this.size;r++){let a=!1,i=0,l=[0,0,0,0,0,0,0];for(let f=0;f<this.size;f++)this.modules[r][f]===a?(i++,i===5?e+=ea:i>5&&e++):(this.finderPenaltyAddHistory(i,l),a||(e+=this.finderPenaltyCountPatterns(l)*zo),a=this.modules[r][f],i=1);e+=this.finderPenaltyTerminateAndCount(a,i,l)*zo}for(let r=0;r<this.size;r++){let a=!1,i=0,l=[0,0,0,0,0,0,0];for(let f=0;f<this.size;f++)this.modules[f][r]===a?(i++,i===5?e+=ea:i>5&&e++):(this.finderPenaltyAddHistory(i,l),a||(e+=this.finderPenaltyCountPatterns(l)*zo),a=this.modules[f][r],i=1);e+=this.finderPenaltyTerminateAndCount(a,i,l)*zo}for(let r=0;r<this.size-1;r++)for(let a=0;a<this.size-1;a++){let i=this.modules[r][a];i===this.modules[r][a+1]&&i===this.modules[r+1][a]&&i===this.modules[r+1][a+1]&&(e+=Pl)}let o=0;for(let r of this.modules)o=r.reduce((a,i)=>a+(i?1:0),o);let n=this.size*this.size,s=Math.ceil(Math.abs(o*20-n*10)/n)-1;return e+=s*Ol,e}getAlignmentPatternPositions(){if(this.version===1)return[];{let e=Math.floor(this.version/7)+2,o=this.version===32?26:Math.ceil((this.version*4+4)/(e*2-2))*2,n=[6];for(let s=this.size-7;n.length<e;s-=o)n.splice(1,0,s);return n}}finderPenaltyCountPatterns(e){let o=e[1],n=o>0&&e[2]===o&&e[3]===o*3&&e[4]===o&&e[5]===o;return(n&&e[0]>=o*4&&e[6]>=o?1:0)+(n&&e[6]>=o*4&&e[0]>=o?1:0)}finderPenaltyTerminateAndCount(e,o,n){return e&&(this.finderPenaltyAddHistory(o,n),o=0),o+=this.size,this.finderPenaltyAddHistory(o,n),this.finderPenaltyCountPatterns(n)}finderPenaltyAddHistory(e,o){o[0]===0&&(e+=this.size),o.pop(),o.unshift(e)}};function ze(t,e,o){if(e<0||e>31||t>>>e)throw new RangeError("Value out of range");for(let n=e-1;n>=0;n--)o.push(t>>>n&1)}function Re(t,e){return(t>>>e&1)!==0}var Kt=class{constructor(e,o,n){if(this.mode=e,this.numChars=o,this.bitData=n,o<0)throw new RangeError("Invalid argument");this.bitData=n.slice()}getData(){return this.bitData.slice()}},Dl=[1,10,12,14],Ll=[2,9,11,13],Nl=[4,8,16,16];function aa(t,e){return t[Math.floor((e+7)/17)+1]}function ia(t){let e=[];for(let o of t)ze(o,8,e);return new Kt(Nl,t.length,e)}function Rl(t){if(!la(t))throw new RangeError("String contains non-numeric characters");let e=[];for(let o=0;o<t.length;){let n=Math.min(t.length-o,3);ze(Number.parseInt(t.substring(o,o+n),10),n*3+1,e),o+=n}return new Kt(Dl,t.length,e)}function zl(t){if(!ca(t))throw new RangeError("String contains unencodable characters in alphanumeric mode");let e=[],o;for(o=0;o+2<=t.length;o+=2){let n=Nn.indexOf(t.charAt(o))*45;n+=Nn.indexOf(t.charAt(o+1)),ze(n,11,e)}return o<t.length&&ze(Nn.indexOf(t.charAt(o)),6,e),new Kt(Ll,t.length,e)}function Fl(t){return t===""?[]:la(t)?[Rl(t)]:ca(t)?[zl(t)]:[ia(Wl(t))]}function la(t){return Bl.test(t)}function ca(t){return Ul.test(t)}function Hl(t,e){let o=0;for(let n of t){let s=aa(n.mode,e);if(n.numChars>=1<<s)return Number.POSITIVE_INFINITY;o+=4+s+n.bitData.length}return o}function Wl(t){t=encodeURI(t);let e=[];for(let o=0;o<t.length;o++)t.charAt(o)!=="%"?e.push(t.charCodeAt(o)):(e.push(Number.parseInt(t.substring(o+1,o+3),16)),o+=2);return e}function zn(t){if(t<Hn||t>Wn)throw new RangeError("Version number out of range");let e=(16*t+128)*t+64;if(t>=2){let o=Math.floor(t/7)+2;e-=(25*o-10)*o-55,t>=7&&(e-=36)}return e}function Fo(t,e){return Math.floor(zn(t)/8)-sa[e[0]][t]*ra[e[0]][t]}function ql(t){if(t<1||t>255)throw new RangeError("Degree out of range");let e=[];for(let n=0;n<t-1;n++)e.push(0);e.push(1);let o=1;for(let n=0;n<t;n++){for(let s=0;s<e.length;s++)e[s]=Fn(e[s],o),s+1<e.length&&(e[s]^=e[s+1]);o=Fn(o,2)}return e}function jl(t,e){let o=e.map(n=>0);for(let n of t){let s=n^o.shift();o.push(0),e.forEach((r,a)=>o[a]^=Fn(r,s))}return o}function Fn(t,e){if(t>>>8||e>>>8)throw new RangeError("Byte out of range");let o=0;for(let n=7;n>=0;n--)o=o<<1^(o>>>7)*285,o^=(e>>>n&1)*t;return o}function Gl(t,e,o=1,n=40,s=-1,r=!0){if(!(Hn<=o&&o<=n&&n<=Wn)||s<-1||s>7)throw new RangeError("Invalid value");let a,i;for(a=o;;a++){let m=Fo(a,e)*8,p=Hl(t,a);if(p<=m){i=p;break}if(a>=n)throw new RangeError("Data too long")}for(let m of[ta,oa,na])r&&i<=Fo(a,m)*8&&(e=m);let l=[];for(let m of t){ze(m.mode[0],4,l),ze(m.numChars,aa(m.mode,a),l);for(let p of m.getData())l.push(p)}let f=Fo(a,e)*8;ze(0,Math.min(4,f-l.length),l),ze(0,(8-l.length%8)%8,l);for(let m=236;l.length<f;m^=253)ze(m,8,l);let u=Array.from({length:Math.ceil(l.length/8)},()=>0);return l.forEach((m,p)=>u[p>>>3]|=m<<7-(p&7)),new Rn(a,e,u,s)}function ua(t,e){var m;let{ecc:o="L",boostEcc:n=!1,minVersion:s=1,maxVersion:r=40,maskPattern:a=-1,border:i=1}=e||{},l=typeof t=="string"?Fl(t):Array.isArray(t)?[ia(t)]:void 0;if(!l)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof t}`);let f=Gl(l,Cl[o],s,r,a,n),u=Kl({version:f.version,maskPattern:f.mask,size:f.size,data:f.modules,types:f.types},i);return e!=null&&e.invert&&(u.data=u.data.map(p=>p.map(h=>!h))),(m=e==null?void 0:e.onEncoded)==null||m.call(e,u),u}function Kl(t,e=1){if(!e)return t;let{size:o}=t,n=o+e*2;t.size=n,t.data.forEach(r=>{for(let a=0;a<e;a++)r.unshift(!1),r.push(!1)});for(let r=0;r<e;r++)t.data.unshift(Array.from({length:n},a=>!1)),t.data.push(Array.from({length:n},a=>!1));let s=lt.Border;t.types.forEach(r=>{for(let a=0;a<e;a++)r.unshift(s),r.push(s)});for(let r=0;r<e;r++)t.types.unshift(Array.from({length:n},a=>s)),t.types.push(Array.from({length:n},a=>s));return t}function ct({label:t,link:e}){return c`<div class="invitation">
    <${jn} link=${e} /><${qn} ...${{label:t,link:e}} />
  </div>`}function qn({label:t,link:e}){let o=I(null),[n,s]=$(!1);function r(){var a;(a=o.current)==null||a.select(),s(document.execCommand("copy"))}return c`
    <div class="with-button">
      <label class="field">${t}<input ref=${o} readonly value=${e} /></label>
      <button onClick=${r}>${d(n?"common.copied":"common.copy")}</button>
    </div>
  `}function jn({link:t}){let{size:e,data:o}=we(()=>ua(t,{ecc:"M",border:3}),[t]),n=o.flatMap((s,r)=>s.map((a,i)=>a?`M${i} ${r}h1v1h-1z`:""));return c`
    <svg class="qr" viewBox="0 0 ${e} ${e}" role="img" aria-label=${d("common.qr")}>
      <path d=${n.join("")} />
    </svg>
  `}function Yt({label:t=d("name.label"),name:e,onName:o}){return c`
    <label class="field">
      ${t}
      <input
        value=${e}
        onInput=${Ke(o)}
        placeholder=${d("name.default")}
        maxlength="24"
        autocomplete="nickname"
      />
    </label>
  `}var Me=t=>t.trim()||d("name.default");function ut({label:t,name:e,action:o,primary:n,onName:s}){let[r,a]=$(e);return c`
    <${Ge} class="with-button" onSend=${()=>s(r)}>
      <${Yt} ...${{label:t,name:r}} onName=${a} />
      <button class=${n?"primary":""} disabled=${!n&&!r.trim()}>
        ${o}
      </button>
    <//>
  `}var Yl=be(48);function fa(t,e){let[o,n]=$(()=>new Map);return S(()=>{var s,r,a;for(let i of(a=(r=(s=e.offers)==null?void 0:s.find(({name:l})=>l==="board"))==null?void 0:r.values)!=null?a:[])t.query({type:"show_board",board:i}).then(l=>{l.type==="board"&&n(f=>new Map(f).set(i,l))})},[e]),o}function da({title:t,board:e}){return c`
    <span class="board-choice">
      <svg viewBox=${e&&Ht(ie(e))} aria-hidden="true">
        ${e&&Vl(e)}
      </svg>
      <bdi>${W("board.name",t)}</bdi>${" "}
      <small>${e&&d("board.size",Jl(e))}</small>
    </span>
  `}function Vl(t){return Object.entries(t.hexes).map(([e,{kind:o,currents:n={}}])=>{let s=Object.keys(n);return c`
      <g class="small-${o}" transform=${xe(O(t,e))}>
        <polygon points=${Yl} />
        ${s.length>1&&s.map(r=>c`<path d="M0 0v-34" transform="rotate(${pe(r)})" />`)}
      </g>
    `})}function Jl(t){let e=Object.values(t.hexes).map(({x:n})=>n),o=new Set(e).size;return{columns:o,rows:e.length/o}}var ha=[2,3,4];function ma({client:t,server:e}){var f;let[[o,n],[s,r]]=[$(fe),$("normal")],[a,i]=at();function l(){var h;let{rules:u,board:m}=ya((h=e==null?void 0:e.offers)!=null?h:[],{}),p={quick_start:!0,start_when_full:!0,hints:!0};i(()=>t.make(ga({seats:2,rules:u,board:m,...p}),s))}return c`
    <div class="stack">
      <${Yt}
        name=${o}
        onName=${u=>(n(u),Te(u))}
      />
      <${Ye}
        legend=${d("new.level")}
        options=${((f=e==null?void 0:e.levels)!=null?f:[]).map(u=>[u,W("level",u)])}
        value=${s}
        onPick=${r}
      />
      <button class="primary" disabled=${a||!t.connected} onClick=${l}>
        ${d("new.bot")}
      </button>
    </div>
  `}function pa({client:t,server:e}){var y,g;let[[o,n],[s,r]]=[$({}),$(ha[0])],[a,i]=at(),{offers:l=[]}=e,f=ya(l,o),u=fa(t,e),m=(g=(y=u.get(`${f.board}`))==null?void 0:y.most_seats)!=null?g:1/0,p=Math.min(s,m),h=(w,_)=>{var b;return w==="board"?c`<${da} title=${_} board=${(b=u.get(`${_}`))==null?void 0:b.board} />`:Xl(w,_)};return c`
    <${Ge} class="card" onSend=${()=>i(()=>t.make(ga({seats:p,...f})))}>
      <h2>${d("new.heading")}</h2>
      <${Ye}
        legend=${d("new.seats")}
        options=${ha.filter(w=>w<=m).map(w=>[w,w])}
        value=${p}
        onPick=${r}
      />
      ${l.map(({name:w,values:_})=>c`<${Ye}
            legend=${W("new",w)}
            options=${_.map(b=>[b,h(w,b)])}
            value=${f[w]}
            onPick=${b=>n({...o,[w]:b})}
          />`)}
      <button disabled=${a||!t.connected}>${d("new.create")}</button>
    <//>
  `}var ga=t=>({type:"create",name:Me(fe()),...t});function ya(t,e){return Object.fromEntries(t.map(({name:o,values:n})=>{let s=n.find(r=>JSON.stringify(r)===JSON.stringify(e[o]));return[o,s===void 0?n[0]:s]}))}function Xl(t,e){return!e||typeof e!="object"?W(`new.${t}`,`${e!=null?e:"none"}`):`${e.seconds/60}`}function wa({client:t}){let e=I(null),[o,n]=$(null),[s,r]=at();async function a(l){n(null);let f=await t.importRecord(l);return typeof f=="string"?f:(n(f),null)}function i({currentTarget:l}){var u;let[f]=(u=l.files)!=null?u:[];l.value="",f&&r(()=>a(f))}return c`
    <button disabled=${s||!t.connected} onClick=${()=>{var l;return(l=e.current)==null?void 0:l.click()}}>
      ${d(s?"lobby.importing":"lobby.import")}
    </button>
    <input ref=${e} type="file" accept=".json,.txt" hidden onChange=${i} />
    ${o&&c`<p class="caution" role="alert">${se(o)}</p>`}
  `}var Ql=5,Zl=25;function _a(t){let[e,o]=$(gt);return["mine","open","playing","finished"].map(n=>c`<${ec} key=${n} ...${{...t,which:n,ours:e,onOurs:o}} />`)}function ec({client:t,which:e,edition:o,ours:n,onOurs:s}){let[r,a]=$(Ql),[{tables:i,more:l},f]=$({tables:[],more:!1});S(()=>{let m=!0;return(e==="mine"?$a(t):tc(t,e,r)).then(p=>m&&(f(p),s(gt()))),()=>{m=!1}},[o,r]);let u=i.filter(({code:m})=>e==="mine"||!n.includes(m));return u.length===0?e==="open"?c`<p class="quiet">${d("lobby.none")}</p>`:null:c`
    <h3>${d(`lobby.${e}`)}</h3>
    <ul>
      ${u.slice(0,r).map(m=>c`<${oc} key=${m.code} table=${m} ours=${e==="mine"} />`)}
    </ul>
    ${(l||u.length>r)&&c`<button class="plain" onClick=${()=>a(r+Zl)}>${d("lobby.more")}</button>`}
  `}async function $a(t){let{tables:e}=await t.tables({codes:gt()}),o=e.filter(({rematch:n})=>n&&Ee(n).length===0);for(let{code:n,rematch:s=""}of o){for(let r of Ee(n).reverse())je(s,r);st(s,!0)}return o.some(({rematch:n=""})=>Ee(n).length>0)?$a(t):{tables:e.sort((n,s)=>+!!n.result-+!!s.result),more:!1}}async function tc(t,e,o){let{tables:n,more:s}=await t.tables({status:e});for(;s&&n.length<o;){let r=await t.tables({status:e,before:n[n.length-1].number});[n,s]=[[...n,...r.tables],r.more]}return{tables:n,more:s}}function oc({table:t,ours:e}){let{code:o,seats:n,result:s}=t,r=s?0:n.filter(({kind:i})=>i==="empty").length,a=s?"see":e?"return":r?"join":"watch";return c`
    <li>
      <a href=${ae(o)} onClick=${Y}>
        <span class="code">${o}</span>
        <span class="names">
          ${n.map((i,l)=>i.name&&c`<span class=${l===(s==null?void 0:s.winner)?"winner":""}><${R} of=${t} seat=${l} /><bdi>${M(i)}</bdi></span>`)}
          ${r>0&&c`<span class="quiet">${d("lobby.empty",{count:r})}</span>`}
        </span>
        <span class="verb">${d(`lobby.${a}`)}</span>
      </a>
    </li>
  `}var nc=["explorer-0","explorer-1","explorer-2","explorer-3","bear"];function ba({client:t,state:{server:e,lobbyEdition:o}}){Ae(d("title"));let n=(s,r)=>c`<a class="button" href="?${s}" onClick=${Y}
      ><${F} name=${r} />${d(`lobby.${s}`)}</a
    >`;return c`
    <main class="lobby">
      <${de} atHome><${Io} /><//>
      <div class="masthead">
        <div class="parade">${nc.map(s=>c`<${oe} name=${s} />`)}</div>
        <h1>${d("title")}</h1>
        <p>${d("lobby.tagline")}</p>
      </div>
      <div class="column">
        <section class="card">
          <${ma} client=${t} server=${e} />
          <nav class="actions">
            ${n("tutorial","play")}${n("rules","book")}${n("tv","screen")}
          </nav>
        </section>
        <section class="card tables">
          <h2>${e?d("lobby.tables",{server:e.name}):d("link.connecting")}</h2>
          ${e&&c`<${_a} client=${t} edition=${o} />`}
          <${wa} client=${t} />
        </section>
      </div>
      <div class="column">
        ${e&&c`<${pa} client=${t} server=${e} />`}
        ${e&&c`<section class="card"><${ct} label=${d("lobby.invite")} link=${Se(e,"./")} /></section>`}
      </div>
      <footer>${d("lobby.credit")}</footer>
    </main>
  `}var Gn=!1,xa=()=>Gn;function Ho({view:{code:t,chat_count:e=0}}){let[o,n]=$(()=>{var r;return Number((r=N(`read.${t}`))!=null?r:0)}),s=()=>e>o&&(Q(`read.${t}`,`${e}`),n(e));return[Math.max(e-o,0),s]}function Wo({client:t,table:{view:e,role:o,chat:n},onSeen:s}){let[r,[a,i]]=[I(null),$(!1)];S(()=>{let g=new IntersectionObserver(w=>i(Gn=w[w.length-1].isIntersecting));return r.current&&g.observe(r.current),()=>(g.disconnect(),Gn=!1)},[]),S(()=>{a&&s()},[a,e.chat_count]);let l=t.may("mute"),[[f,u],[m,p]]=[$(""),$(fe)],h=o.seats.length===0&&!fe();async function y(){if(!f.trim())return;h&&Te(m),u(""),await t.act({type:"say",text:f,name:Me(fe())})||u(w=>w||f)}return c`
    <div class="lines chat" role="log" tabindex="0" aria-label=${d("chat.title")}>
      <div>
        ${n.length===0&&c`<p>${d("chat.none")}</p>`}
        ${n.map(({number:g,name:w,text:_,colour:b})=>c`
            <p key=${g}>
              ${b===void 0?c`<${F} name="eye" />`:c`<${oe} name="explorer-${b}" />`}
              <span><bdi class="speaker">${w}</bdi> <bdi>${_}</bdi></span>
              ${b===void 0&&l&&c`<${X} glyph="silence" label=${d("chat.mute",{name:w})} onClick=${()=>l({line:g})} />`}
            </p>
          `)}
      </div>
    </div>
    <${Ge} class="with-button" onSend=${y}>
      ${h&&f&&c`<${Yt} name=${m} onName=${p} />`}
      <input
        ref=${r}
        value=${f}
        onInput=${Ke(u)}
        maxlength="500"
        enterkeyhint="send"
        aria-label=${d("chat.say")}
        placeholder=${d("chat.say")}
      />
      <button>${d("chat.send")}</button>
    <//>
  `}var sc=["starts","time","draw_lapsed"],rc=6e3,ac=2;function va({table:t}){let[e,o]=$([]);return S(()=>{if(!(t!=null&&t.heard))return;let{view:n,role:s,seq:r,heard:a}=t,l=a.news.filter(({kind:u,seat:m=-1})=>!s.seats.includes(m)||sc.includes(u)).map(u=>Kr(n,u)).filter(Boolean);a.said&&!xa()&&l.push(d("plain.says",{...a.said}));let f=l.map((u,m)=>({text:u,key:`${r} ${m}`}));o(u=>[...u,...f].slice(-ac)),setTimeout(()=>o(u=>u.filter(m=>!f.includes(m))),rc)},[t==null?void 0:t.heard]),c`<div class="news-flash" aria-live="polite">
    ${e.map(({text:n,key:s})=>c`<p key=${s}><bdi>${n}</bdi></p>`)}
  </div>`}function ka({client:t,table:{view:e},watching:o}){let{code:n,rematch:s}=e,[r,a]=$(!1);S(()=>{r&&s&&rt(ae(s))},[r,s]);let i=async()=>a(await t.act({type:"rematch"}));return c`
    <div class="actions">
      ${s?c`<a class="button primary" href=${ae(s,o)} onClick=${Y}
              >${d("ending.next")}</a
            >`:t.may("rematch")&&c`<button class="primary" onClick=${i}>${d("ending.rematch")}</button>`}
      <a class="button" href="./" onClick=${Y}>${d("ending.lobby")}</a>
      <${Vt} code=${n} />
    </div>
  `}function Vt({code:t}){let[e,o]=[`tables/${t}/record.json`,`iceflow-${t}.json`];async function n(s){let r=N("password");if(!r)return;s.preventDefault();let a=btoa(String.fromCharCode(...new TextEncoder().encode(`:${r}`))),i=await fetch(e,{headers:{Authorization:`Basic ${a}`}});if(!i.ok)return void open(e);let l={href:URL.createObjectURL(await i.blob()),download:o};Object.assign(document.createElement("a"),l).click()}return c`<a class="button" ...${{href:e,download:o,onClick:n}}>${d("table.record")}</a>`}function Kn({board:t,colours:e,steps:o}){return o.map(({kind:n,seat:s=0,at:r,to:a,side:i,path:l})=>{let f=e?`trail colour-${e[s]}`:"advised",u=l!=null?l:r&&(a||i)?[r,a!=null?a:[]].flat():void 0;return u?c`<${Eo} ...${{board:t,to:a,side:i,look:f}} path=${u} />`:c`<${Ft} board=${t} hex=${n==="take"&&e?void 0:a!=null?a:r}
      >${Le(f)}<//
    >`})}var ic=[784,1175],Sa,lc=(Sa=window.AudioContext)!=null?Sa:Reflect.get(window,"webkitAudioContext"),Jt;for(let t of["click","keydown"])addEventListener(t,()=>(Jt!=null?Jt:Jt=new lc).resume(),{capture:!0});function Ta(){let t=Jt;!t||re.sound==="off"||ic.forEach((e,o)=>{let n=t.currentTime+o*.12,[s,r]=[t.createOscillator(),t.createGain()];s.frequency.value=e,r.gain.setValueAtTime(.15,n),r.gain.exponentialRampToValueAtTime(.001,n+.5),s.connect(r),r.connect(t.destination),s.start(n),s.stop(n+.5)})}var qo=(t,e)=>Math.max(t.filter(o=>o.step_count<=e).length-1,0),bt=(t,e)=>t.slice(0,e+1).filter(({seat:o})=>o!==void 0).length,jo=(t,{percents:e=[]})=>ve(e.map((o,n)=>`${M(t.seats[n])} ${o}%`));var[Yn,ft,Ea,Vn,Jn]=[300,84,30,9,14],cc=7;function Aa({view:t,analysis:{standings:e,turning_points:o},count:n,onPick:s}){var y;let r=e.length-1,a=g=>g/(r||1)*Yn,i=g=>(1-g)*ft,l=qo(e,n),f=a(1),u=(y=[1,2,5,10,20,50,100].find(g=>r/g<=cc))!=null?y:100,m=e.flatMap(({seat:g},w)=>g!==void 0&&bt(e,w)%u===0?w:[]);function p(g){var k;let w=e.map(z=>z.step_count),[_,b]=[w.filter(z=>z<n).pop(),w.find(z=>z>n)],v={ArrowLeft:_,ArrowDown:_,ArrowRight:b,ArrowUp:b,Home:w[0],End:w[r]};g.key in v&&(g.preventDefault(),s((k=v[g.key])!=null?k:n))}let h=g=>c`
    <g class="colour-${t.colours[g]}">
      <polyline
        points=${e.map(({chances:w},_)=>`${a(_)},${i(w[g])}`).join(" ")}
      />
      <use
        href="#explorer-${t.colours[g]}"
        transform="translate(${a(l)} ${i(e[l].chances[g])+2}) scale(0.36)"
      />
    </g>
  `;return c`
    <svg
      class="chart"
      viewBox="${-Ea} ${-Vn} ${Yn+Ea+Vn} ${ft+Vn+Jn}"
      role="slider"
      tabindex="0"
      aria-valuemin="0"
      aria-valuemax=${r}
      aria-valuenow=${l}
      aria-valuetext="${d("study.after",{turn:bt(e,l)})}: ${jo(t,e[l])}"
      onKeyDown=${p}
      aria-label=${d("study.chart")}
    >
      ${e.map(({step_count:g,seat:w},_)=>w!==void 0&&o.includes(g)&&c`<rect class="turning" x=${a(_-1)} width=${f} height=${ft} />`)}
      ${[0,.5,1].map(g=>c`<path class="level" d="M0 ${i(g)}H${Yn}" /><text x="-6" y=${i(g)+3}>${g*100}%</text>`)}
      <text x="-6" y=${ft+Jn-2}>${d("study.turn")}</text>
      ${m.map(g=>c`<text class="tick" x=${a(g)} y=${ft+Jn-2}>${bt(e,g)}</text>`)}
      <path class="now" d="M${a(l)} 0V${ft}" />
      ${t.seats.map((g,w)=>h(w))}
      ${e.map(({step_count:g},w)=>c`<rect class="target" x=${a(w)-f/2} width=${f} height=${ft} onClick=${()=>s(g)} />`)}
    </svg>
    <ul class="legend">
      ${t.seats.map((g,w)=>{var _;return c`<li><${R} of=${t} seat=${w} /><bdi>${M(g)}</bdi>${(_=e[l].percents)==null?void 0:_[w]}%</li>`})}
    </ul>
  `}function Ma(t,{view:e}){var a,i;let[o,n]=$(null),s=!!t.may("analyse"),r=e.seats.filter(l=>l.out).length;return S(()=>{var l;!s||(l=e.game)!=null&&l.setup||t.query({type:"analyse",table:e.code}).then(f=>f.type==="analysis"&&n(f))},[s,(a=e.game)==null?void 0:a.turn,(i=e.game)==null?void 0:i.setup,e.status,r,t.state.server]),s&&(o!=null&&o.standings.length)?o:null}function Ia({view:t,analysis:{standings:e},count:o}){var r;let n=e[qo(e,o)];if(t.result&&o===t.step_count&&t.result.reason!=="unfinished")return c`<div class="chances" />`;let s=`${d("study.chances")}: ${jo(t,n)}`;return c`
    <div class="chances" role="img" aria-label=${s} title=${d("study.chances")}>
      ${(r=n.percents)==null?void 0:r.map((a,i)=>c`<span class="colour-${t.colours[i]}" style=${{flexGrow:a}}
            ><span><${R} of=${t} seat=${i} />${a}%</span></span
          >`)}
    </div>
  `}function Xn({standings:t,turning_points:e}){return e.map(o=>{var u;let n=t.findIndex(m=>m.step_count===o&&m.seat!==void 0),[s,{percents:r=[],seat:a=0,swung:i=a}]=[t[n-1],t[n]],[l,f]=[(u=s.percents)==null?void 0:u[i],r[i]];return{start:s.step_count,turn:bt(t,n),seat:a,swung:i,from:l,to:f}})}function Ca({view:t,analysis:e,count:o,onStep:n,onPick:s}){let r=Xn(e).map(({start:a,turn:i,seat:l,swung:f,from:u,to:m})=>{let[p,h]=[M(t.seats[l]),M(t.seats[f])],y={turn:i,player:p,name:h,before:`${u}%`,after:`${m}%`};return c`
      <li key=${a}>
        <button class="plain" onClick=${()=>s(a)}>
          <${R}
            of=${t}
            seat=${l}
          />${d(l===f?"study.swing":"study.swing.other",y)}
        </button>
      </li>
    `});return c`
    <div class="lines analysis" role="group" aria-label=${d("study.title")}>
      <${Aa} ...${{view:t,analysis:e,count:o}} onPick=${n} />
      ${r.length>0&&c`<h3>${d("study.turning_points")}</h3>
          <ol>
            ${r}
          </ol>`}
    </div>
  `}function Ba({client:t,table:e,game:o,count:n,label:s,atOnce:r,onSteps:a}){let[i,l]=$(r),[f,u]=$(null);S(()=>{if(!i)return;let p=!0;return t.query({type:"advise",table:e.view.code,step_count:n}).then(h=>{p&&u(h),p&&h.type==="advice"&&a(h.steps)}),()=>(p=!1,a([]))},[i]);function m(){if((f==null?void 0:f.type)==="refused")return se(f);if((f==null?void 0:f.type)!=="advice")return d("study.thinking");let p=f.steps.map(h=>{var y,g;return Gr(e.board,h,(g=(y=o.decision)==null?void 0:y.drawn)==null?void 0:g.id)});return d("study.advice",{steps:p.join(d("list.clause"))})}return i?c`<p class="advice" aria-live="polite">${m()}</p>`:c`<button onClick=${()=>l(!0)}>${s}</button>`}function Go(t){return[uc,fc,dc,hc,mc,pc,gc].map(e=>e(t))}var Ve=(t,...e)=>c`<div class="offer"><span>${t}</span>${e}</div>`,q=(t,e,o)=>e&&c`<button key=${t} onClick=${()=>e(o)}>${d(t)}</button>`,Ie=(t,e)=>e&&c`<${Do}
    key=${t}
    label=${d(t)}
    question=${d(`${t}.sure`)}
    onConfirm=${()=>e()}
  />`;function uc({client:t,table:{view:e,role:o}}){let n=e.seats.filter(a=>a.offers_draw);if(n.length===0)return null;let s=o.seats.some(a=>e.seats[a].offers_draw),r=t.may("offer_draw");return Ve(d("offer.draw",{names:ve(n.map(M))}),!s&&Ie("offer.accept",r),q(s?"offer.withdraw":"offer.decline",r,{agree:!1}))}function fc({client:t,table:{view:e}}){var n;let o=q("menu.resume",t.may("pause"),{paused:!1});return((n=e.clocks)==null?void 0:n.paused)&&Ve(d("offer.paused"),o)}function dc({client:t,table:{view:e}}){var r,a,i;let o=(i=(a=(r=e.game)==null?void 0:r.decision)==null?void 0:a.seat)!=null?i:-1,n=t.may("lend",o);if(!n)return null;let s=e.clocks&&e.seats[o].awaited?"offer.awaited":"offer.away";return Ve(d(s,{name:M(e.seats[o])}),q("menu.lend",n))}function hc({client:t,table:{view:e}}){return e.seats.map((o,n)=>{let[s,r]=[t.may("admit",n),t.may("withdraw",n)];if(r)return Ve(d("notice.asking"),q("offer.withdraw",r));let a=d("offer.asked",{name:o.asked_by,bot:M(o)}),i=[Ie("offer.admit",s),q("offer.decline",s,{agree:!1})];return s&&Ve(a,i)})}function mc({table:{role:t}}){return t.notice&&t.notice!=="asking"&&Ve(W("notice",t.notice))}function pc({table:{view:t,steps:e}}){return t.votes&&e.filter(({kind:n})=>n==="end").length<t.seats.length&&Ve(Ln(t))}function gc({client:t,table:{view:e,role:o},watching:n}){let s=e.seats.findIndex(({level:a},i)=>{var l;return a&&((l=t.may("join",i))!=null?l:t.may("ask",i))}),r=e.seats.some(({kind:a})=>a==="empty");return n||o.seats.length>0||o.notice==="asking"||r||s<0?null:Ve(d("offer.bot_seat",{name:M(e.seats[s])}),c`<${Qn} ...${{client:t,seat:s}} />`)}function Qn({client:t,seat:e}){var f;let[o,n]=$(!1),s=t.may("join",e),[r,a]=s?[s,"menu.take_seat"]:[t.may("ask",e),"menu.ask_seat"],i=!!((f=t.state.table)!=null&&f.role.seats.length);function l(u){i||Te(u),r==null||r({name:Me(u)})}return!r||!o?q(a,r&&(()=>n(!0))):c`<${ut} name=${i?"":fe()} action=${d(a)} onName=${l} />`}var yc=900;function Ua(t,{view:e,steps:o}){let[n,s]=$(1/0),[r,a]=$(null),[i,l]=$(!1),f=n>=e.step_count,u=Math.min(n,e.step_count),m=g=>s(g<e.step_count?g:1/0);function p(g,w){let _=g;for(;_>0&&o[_-1]&&!it(o[_-1]);)_+=w;return Math.max(_,0)}let h=()=>p(u+1,1),y=()=>p(p(u,-1)-1,-1);return S(()=>{if(f&&(n<1/0||r)&&(s(1/0),a(null),l(!1)),f)return;let g=!0;return t.query({type:"look_back",table:e.code,step_count:u}).then(w=>g&&w.type==="past"&&a(w)),()=>{g=!1}},[f||u,e.undos]),S(()=>{if(!i||f||(r==null?void 0:r.step_count)!==u)return;let g=setTimeout(()=>m(h()),yc);return()=>clearTimeout(g)},[i,n,r]),{past:f?null:r,live:f,count:u,playing:i,later:h,earlier:y,go:(g,w=!1)=>(m(g),l(w))}}function Pa({rewind:{live:t,count:e,playing:o,later:n,earlier:s,go:r},total:a,from:i}){return c`
    <div class="rewind">
      <${X} glyph="back" label=${d("rewind.back")} onClick=${()=>r(s())} />
      <${X}
        glyph=${o?"pause":"play"}
        label=${d(o?"rewind.pause":"rewind.play")}
        onClick=${()=>r(t?i:e,!o)}
      />
      <input
        type="range"
        min="0"
        max=${a}
        value=${e}
        aria-label=${d("rewind.slider")}
        onInput=${Ke(l=>r(Number(l)))}
      />
      <${X}
        glyph="next"
        label=${d("rewind.next")}
        disabled=${t}
        onClick=${()=>r(n())}
      />
    </div>
  `}function Oa({client:t,table:e,game:o,watching:n,rewind:s,from:r,playing:a,crucial:i,onAdvice:l}){var y;let{view:f}=e,{past:u,count:m}=s,p=g=>t.may("advise")&&c`<${Ba}
      key=${`${m} ${f.undos} ${u==null?void 0:u.step_count}`}
      label=${d(g)}
      atOnce=${i&&(u==null?void 0:u.step_count)===m}
      ...${{client:t,table:e,game:o,count:m}}
      onSteps=${l}
    />`,h=t.may("branch")&&c`<${wc} ...${{client:t,table:e,count:m}} />`;return[(!a||!s.live)&&c`<${Pa} ...${{rewind:s,from:r}} total=${f.step_count} />`,!f.result&&c`<${Go} ...${{client:t,table:e,watching:n}} />`,c`<div class="actions">
      ${u?[c`<button class="primary" onClick=${()=>s.go(1/0)}>
                ${d(f.result?"rewind.end":"rewind.live")}
              </button>`,h,u.game.decision&&p("study.ask")]:[((y=f.result)==null?void 0:y.reason)==="unfinished"&&h,ke(e).length>1&&p("study.hint")]}
    </div>`,!u&&f.result&&c`<${ka} ...${{client:t,table:e,watching:n}} />`]}function wc({client:t,table:{view:e,role:o},count:n}){let[[s,r],[a,i]]=[$(!1),at()];if(!s)return q("study.branch",()=>r(!0));let l=f=>{let u=o.seats.includes(f)?e.seats[f].name:Me(fe());i(()=>t.make({type:"branch",table:e.code,step_count:n,name:u,seat:f}))};return c`
    <span class="asking" role="group" aria-label=${d("study.branch.as")}>
      <span>${d("study.branch.as")}</span>
      ${e.seats.map((f,u)=>c`<button disabled=${a||!t.connected} onClick=${()=>l(u)}>
            <${R} of=${e} seat=${u} /><bdi>${M(f)}</bdi>
          </button>`)}
      ${q("action.cancel",()=>r(!1))}
    </span>
  `}var _c=600;function Da({table:{steps:t,view:e},seen:o,shown:n,onPick:s}){let r=we(()=>{let a=Math.max(t.length-_c,0);return t.slice(a).map((i,l)=>({played:i,count:a+l+1})).filter(({played:i})=>it(i)).reverse().map(({played:i,count:l})=>{var u;let f=(u=i.seat)!=null?u:0;return c`
          <li
            key=${l}
            class=${D({news:l>o,ahead:l>n})}
            onClick=${s&&(()=>s(l))}
          >
            <${R} of=${e} seat=${f} />
            <span><bdi>${No(e,i,l)}</bdi> ${Lo(i)}</span>
          </li>
        `})},[t,o,n,e.seats,re.language]);return c`<ol class="lines move-list" tabindex="0" aria-label=${d("table.moves.label")}>
    ${r}
  </ol>`}function La({panels:t,picked:e,onPick:o}){let n=e in t?e:Object.keys(t)[0];return c`
    <section class="panels">
      <div class="tabs">
        ${Object.entries(t).map(([s,{title:r,unread:a=0}])=>c`<button class="plain" aria-pressed=${s===n} onClick=${()=>o(s)}>
              ${r}${a>0&&c`<span class="badge">${a}</span>`}
            </button>`)}
      </div>
      ${Object.entries(t).map(([s,{content:r}])=>c`<div class="panel" hidden=${s!==n}>${r}</div>`)}
    </section>
  `}function Ko({client:t,table:e,game:o,watching:n,top:s,aside:r}){var Bt,Ut,te;let{board:a,view:i,role:l,steps:f}=e,u=Ua(t,e),{past:m}=u,p=Ma(t,e),[h,y]=$([]),[[g,w],[_,b]]=[$(""),Ho(e)],v=l.seats.find(G=>{var me;return G===((me=o.decision)==null?void 0:me.seat)}),k=Vr(f,v!=null?v:l.seats[0]);S(()=>{v!==void 0&&Ta()},[v]);let z={pending:t.state.pending,play:G=>t.decide(i,G),undo:!m&&l.seats.includes((Bt=i.may_undo)!=null?Bt:-1)?()=>t.decide(i):void 0,async explain(G,me){let Pe=await t.query({type:"explain",table:i.code,at:G,to:me});return Pe.type==="refused"?se(Pe):""}},V=(Ut=m==null?void 0:m.step_count)!=null?Ut:f.length,T=m?f.slice(Math.max(V-1,0),V):e.latest,U=T.filter(it).slice(-3).map(G=>`${No(i,G,V)} ${Lo(G)}`);function he({origin:G,target:me}){if(h.length>0)return c`<${Kn} board=${a} steps=${h} />`;let Pe=m?T:f.slice(k);return!G&&!me&&c`<${Kn} board=${a} colours=${i.colours} steps=${Pe} />`}let J=i.result||k===f.length?0:k,L=l.seats.length>0&&!i.result,j=!!(p&&Xn(p).some(({start:G})=>G===u.count)),H=[p&&!L&&c`<${Ia} ...${{view:i,analysis:p}} count=${u.count} />`,!r&&c`<${Oa}
        ...${{client:t,table:e,watching:n,rewind:u,from:J,playing:L,crucial:j}}
        game=${(te=m==null?void 0:m.game)!=null?te:o}
        onAdvice=${y}
      />`],Xe=m&&d("rewind.showing",{count:m.step_count,total:i.step_count}),It=ke(e).length>0,ln=m?{game:m.game,choices:[],table:{...e,view:$c(i,m.step_count)},words:It?[d("rewind.ours"),Xe]:[Xe,U.join(" ")]}:{game:o,choices:ke(e),advised:h[0]},mt=(G,me)=>(u.go(G,me),scrollTo(0,0)),Ct=c`<${Da}
    ...${{table:e,seen:k}}
    shown=${u.count}
    onPick=${r?void 0:mt}
  />`,co=c`<button class="plain" onClick=${()=>mt(J,!0)}>
    <${F} name="play" />${d("rewind.play")}
  </button>`,uo={moves:{title:d("table.moves"),content:[L&&co,Ct]},chat:{title:d("chat.title"),content:c`<${Wo} ...${{client:t,table:e,onSeen:b}} />`,unread:_},...p&&{study:{title:d("study.title"),content:c`<${Ca}
          ...${{view:i,analysis:p}}
          count=${u.count}
          onStep=${u.go}
          onPick=${mt}
        />`}}};function fo(){w("chat"),scrollTo(0,document.body.scrollHeight)}let ho=_>0&&!r&&c`<button
      class="plain square to-chat"
      aria-label=${d("chat.unread",{count:_})}
      onClick=${fo}
    >
      <${F} name="chat" /><span class="badge">${_}</span>
    </button>`;return c`
    <${Ro}
      ...${{table:e,latest:T,player:z,marks:he,extras:H,waiting:It,...ln}}
      top=${G=>s(r?null:[ho,G])}
      now=${()=>t.now()}
    >
      ${r?c`<section class="panels">
              ${r}
              <div class="panel">${Ct}</div>
            </section>`:c`<${La} panels=${uo} picked=${g} onPick=${w} />`}
    <//>
    <p class="unseen announcer" aria-live="polite">${m?"":U.join(" ")}</p>
  `}function $c(t,e){let o=t.seats.map(n=>{var s;return((s=n.out_at)!=null?s:t.step_count)<e?n:{...n,out:void 0}});return{...t,seats:o}}function Yo({client:t,table:{view:e,role:o},seat:n}){let[s,r]=$(!1),a=t.may("rename",n);async function i(l){await(a==null?void 0:a({name:l}))&&(o.seats.length===1&&Te(l),r(!1))}return!a||!s?q("menu.rename",a&&(()=>r(!0))):c`<${ut}
    name=${e.seats[n].name}
    action=${d("common.save")}
    onName=${i}
  />`}var Zn=(t,e)=>t&&(()=>(e(),t()));function Na(t){let{client:e,table:o,server:n,close:s}=t,{code:r,status:a,seats:i,clocks:l,spectators_muted:f}=o.view,u=I(a);return S(()=>{a!==u.current&&s()},[a]),c`
    <ul class="seats">
      ${i.map(({kind:m},p)=>m!=="empty"&&c`<${bc} ...${t} seat=${p} />`)}
    </ul>
    <div class="actions">
      ${Ie("menu.draw",Zn(e.may("offer_draw"),s))}
      ${q(l!=null&&l.paused?"menu.resume":"menu.pause",e.may("pause"),{paused:!(l!=null&&l.paused)})}
      ${q(f?"menu.unmute_spectators":"menu.mute_spectators",e.may("mute"),{muted:!f})}
      ${Ie("menu.close",Zn(e.may("close"),s))}
    </div>
    <h3>${d("menu.share")}</h3>
    <${ct} label=${d("seating.invite")} link=${Se(n,ae(r))} />
    <${qn} label=${d("menu.watch_link")} link=${Se(n,ae(r,!0))} />
    <div class="actions">
      <a class="button" href="${ae(r)}&tv" onClick=${Y}
        ><${F} name="screen" />${d("tv.title")}</a
      >
      ${o.view.game&&c`<${Vt} code=${r} />`}
    </div>
  `}function bc({client:t,table:e,server:o,watching:n,close:s,seat:r}){let{view:a,role:i}=e,{muted:l}=a.seats[r],[f,u]=$(void 0),m=t.may("hand_over",r);async function p(){let y=Ne();await(m==null?void 0:m({new_token:y}))&&u(y)}let h=i.seats.includes(r)&&!a.result;return c`
    <li>
      <${R} of=${a} seat=${r} /><${jt} table=${e} seat=${r} />
      <span class="actions">
        <${Yo} ...${{client:t,table:e,seat:r}} />
        ${h&&q("menu.move_seat",()=>u(t.token))}
        ${Ie("menu.resign",Zn(t.may("resign",r),s))}
        ${q("menu.lend",t.may("lend",r))}
        ${!n&&c`<${Qn} ...${{client:t,seat:r}} />`}
        ${q(l?"menu.unmute":"menu.mute",t.may("mute",r),{muted:!l})}
        ${Ie("menu.hand_over",m&&p)}
        ${Ie("menu.remove",t.may("remove",r))}
      </span>
      ${f&&c`<${ct} label=${d("menu.seat_link")} link=${Se(o,`${ae(a.code)}#seat=${f}`)} />`}
    </li>
  `}function Ra(t){let{client:e,table:o,server:n,watching:s}=t,{view:r,role:a}=o,{code:i}=r,[,l]=Ho(o);return c`
    <section class="card seating">
      <h2>${d("seating.heading",{code:i})}</h2>
      <p class="quiet">${xc(r.options).join(" ")}</p>
      ${!s&&c`<${vc} key=${a.seats.length} ...${t} />`}
      <ul class="seats">
        ${r.seats.map((f,u)=>c`<${kc} ...${t} seat=${u} />`)}
      </ul>
      <${Go} ...${t} />
      <${Sc} ...${t} />
      ${r.origin&&c`<${Ec} ...${t} />`}
    </section>
    <section class="card">
      <${ct} label=${d("seating.invite")} link=${Se(n,ae(i))} />
    </section>
    <section class="card panel"><${Wo} ...${{client:e,table:o,onSeen:l}} /></section>
  `}function xc({rules:t,board:e="",floes:o,quick_start:n,starter:s,clock:r,fair_start:a,hints:i}){var f;let l=r&&d("seating.clock",{minutes:Math.round(r.seconds/6)/10,increment:(f=r.increment)!=null?f:0});return[d("seating.board",{board:W("board.name",e)}),d(`seating.rules.${t}`),d(`seating.floes.${o}`),d(`seating.quick.${n}`),s!=="chosen"&&d(`seating.${s}`),l,a&&d("seating.fair_start"),i&&d("seating.hints")].filter(Boolean)}function vc({client:t,table:{view:e,role:o}}){let n=o.seats.length>0,s=e.seats.findIndex(({kind:i})=>i==="empty"),r=t.may("join",s);if(!r)return null;function a(i){n||Te(i),r==null||r({name:Me(i),seat:n?s:void 0})}return n?c`<${ut}
        label=${d("name.other")}
        name=""
        action=${d("seating.share")}
        onName=${a}
      />`:c`<${ut} primary name=${fe()} action=${d("seating.sit")} onName=${a} />`}function kc({client:t,table:e,server:o,seat:n}){var h;let{view:s,role:r}=e,{kind:a}=s.seats[n],[i,l]=[t.may("add_bot",n),t.may("vacate",n)],f=((h=s.origin)==null?void 0:h.seats[n].name)&&M(s.origin.seats[n]),u=y=>{let g=W("level",y);return c`<button
      aria-label=${d("seating.bot",{level:g})}
      onClick=${()=>i==null?void 0:i({level:y})}
    >
      ${g}
    </button>`},p=a==="person"&&!r.seats.includes(n)?Ie("menu.remove",l):q(r.seats.includes(n)?"seating.leave":"menu.remove",l);return c`
    <li class=${a}>
      <${R} of=${s} seat=${n} />
      ${a==="empty"?c`<span class="name quiet">${d(i?"seating.empty.bot":"seating.empty")}</span
              ><span class="actions">${i&&o.levels.map(u)}</span>`:c`<${jt} table=${e} seat=${n} /><span class="actions"
                ><${Yo} ...${{client:t,table:e,seat:n}} />${p}</span
              >`}
      ${f&&c`<small class="quiet before">${d("seating.before",{name:f})}</small>`}
    </li>
  `}function Sc(t){let{client:e,table:o}=t,{seats:n,options:s,origin:r}=o.view,[a,i]=$(0);if(n.some(({kind:m})=>m==="empty"))return c`<p role="status">${d("seating.fill")}</p>`;let[l,f]=[e.may("start"),s.starter==="vote"],u=n.map((m,p)=>[p,c`<bdi>${M(m)}</bdi>`]);return c`
    ${f&&c`<${Tc} ...${t} />`}
    ${l?c`
            ${s.starter==="chosen"&&!r&&c`<${Ye} legend=${d("new.starter")} options=${u} value=${a} onPick=${i} />`}
            <button class=${f?"":"primary"} onClick=${()=>l({first:a})}>
              ${d(f?"vote.close":"seating.start")}
            </button>
          `:!f&&c`<p role="status">${d("seating.waiting")}</p>`}
  `}function Tc({client:t,table:{view:e,role:o}}){let{seats:n}=e,s=n.filter(({kind:i})=>i==="person"),r=s.filter(({vote:i})=>i!==void 0).length,a=i=>c`
    <fieldset class="ballot">
      <legend>${d("vote.ballot",{name:n[i].name})}</legend>
      <div class="actions">
        ${n.map((l,f)=>!l.level&&c`<button
              aria-pressed=${n[i].vote===f}
              onClick=${()=>{var u;return(u=t.may("vote",i))==null?void 0:u({best:f})}}
            >
              <bdi>${M(l)}</bdi>
            </button>`)}
      </div>
    </fieldset>
  `;return c`
    <p class="roar">
      <${oe} name="bear" /><span role="status"
        >${d("vote.call",{count:r,total:s.length})}</span
      >
    </p>
    ${o.seats.map(a)}
  `}function Ec({client:t,table:{board:e,view:o}}){let[n,s]=$(null);S(()=>{let i={type:"look_back",table:o.code,step_count:o.step_count};t.query(i).then(l=>l.type==="past"&&s(l.game))},[]);let{width:r,height:a}=ie(e);return c`<div
    class="board"
    role="img"
    aria-label=${d("seating.outset")}
    style=${{"--shape":r/a}}
  >
    ${n&&c`<${wt} ...${{board:e,game:n}} colours=${o.colours} latest=${[]} />`}
  </div>`}function za({client:t,state:e,code:o,watching:n}){let{server:s,noTable:r}=e,a=es(t,o,n);Ae(d(a&&ke(a).length?"title.ours":"title.table",{code:o}));let i={client:t,table:a,server:s,watching:n},l=p=>a&&c`<${Na} ...${i} close=${p} />`,f=p=>c`<${de} rules=${a==null?void 0:a.view.options.rules} ...${{menu:l,tools:p}}
      ><${ts} table=${a}
    /><//>`,u=r?se(r):(a==null?void 0:a.view.result)&&d("result.closed"),m=()=>c`
    <main class=${D({anteroom:!0,wide:a&&!u})}>
      ${f()}
      ${a&&!u?c`<${Ra} ...${i} />`:c`
              <section class="card">
                <p>${u||d("link.connecting")}</p>
                ${(r==null?void 0:r.code)==="damaged"&&c`<${Vt} code=${o} />`}
                ${u&&c`<a class="button" href="./" onClick=${Y}>${d("ending.lobby")}</a>`}
              </section>
            `}
    </main>
  `;return c`
    ${a!=null&&a.view.game?c`<${Ko} ...${i} top=${f} game=${a.view.game} />`:m()}
    <${va} table=${a} />
  `}function es(t,e,o){var n;return ue(()=>(t.follow(e,o),()=>t.unfollow()),[]),((n=t.state.table)==null?void 0:n.view.code)===e?t.state.table:null}function ts({table:t}){let e=t==null?void 0:t.view.spectators;return c`
    <h1>${d("title")}</h1>
    <span class="code">${t==null?void 0:t.view.code}</span>
    ${!!e&&c`<span class="quiet audience" role="img" aria-label=${d("table.spectators",{count:e})} title=${d("table.spectators",{count:e})}><${F} name="eye" />${e}</span>`}
  `}function Fa({status:t,attended:e,idle_seconds:o}){if(t==="finished")return 0;let n=+(t==="playing");return e?o<300?4+n:3:o<120?1+n:0}function Ha(t,e,o){var r;if(e!=null&&e.result&&o<15)return e.code;let n=a=>Fa(a)+([e==null?void 0:e.code,e==null?void 0:e.rematch].includes(a.code)?.5:0),[s]=t.filter(Fa).sort((a,i)=>n(i)-n(a)||a.idle_seconds-i.idle_seconds);return(r=s==null?void 0:s.code)!=null?r:e!=null&&e.result?e.code:null}var Ac=5e3;function Wa({client:t,state:{server:e,lobbyEdition:o},pinned:n}){Ae(d("title"));let[s,r]=$(n),[a,i]=$(0),l=I({code:"",since:0});async function f(){let[u]=s?(await t.tables({codes:[s]})).tables:[];if((u==null?void 0:u.code)===n&&!u.result)return s;u!=null&&u.result&&l.current.code!==s&&(l.current={code:u.code,since:Date.now()});let p=(await Promise.all([t.tables({status:"open"}),t.tables({status:"playing"})])).flatMap(h=>h.tables);return Ha(p,u,(Date.now()-l.current.since)/1e3)}return S(()=>{let u=!0;t.connected&&f().then(p=>u&&r(p));let m=setTimeout(()=>i(a+1),Ac);return()=>(u=!1,clearTimeout(m))},[o,a]),s&&e?c`<${Mc} key=${s} ...${{client:t,server:e,code:s}} />`:c`<${os} server=${e} />`}function Mc({client:t,server:e,code:o}){let n=es(t,o,!0);if(!(n!=null&&n.view.game)){if(n!=null&&n.view.result)return c`<${os} server=${e} />`;let a=n==null?void 0:n.view.seats.map((i,l)=>c`<li class=${i.kind}>
          <${R} of=${n.view} seat=${l} /><bdi
            >${M(i)||d("seating.empty")}</bdi
          >
        </li>`);return c`<${os} ...${{server:e,code:o}}
      ><ul>
        ${a}
      </ul><//
    >`}let s=()=>c`<${de}><${ts} table=${n} /><//>`,r=c`<${qa} server=${e} code=${n.view.result?void 0:o} />`;return c`<div class="television">
    <${Ko} ...${{client:t,table:n,top:s,aside:r}} game=${n.view.game} watching />
  </div>`}function os({server:t,code:e,children:o}){return c`
    <main class="poster">
      <${de} />
      <h1>${d("title")}</h1>
      ${t&&c`<${qa} ...${{server:t,code:e}} />`}
      ${o!=null?o:c`<p class="quiet">${d("tv.idle")}</p>`}
    </main>
  `}function qa({server:t,code:e}){return c`
    <div class="join-code">
      <${jn} link=${Se(t,e?ae(e):"./")} />
      <p>
        <span class="quiet">${d("tv.join")}</span>
        <strong>${Se(t,"./").replace(/^http:\/\/|\/$/g,"")}</strong>
        <span class="code">${e}</span>
      </p>
    </div>
  `}var Ic=6e3,Cc=["password_needed","wrong_password","too_many_guesses"];function ja({client:t}){let[e,o]=$(t.state);ue(()=>t.subscribe(o),[t]),ar();let n=_r();S(()=>{if(!e.notice)return;let l=setTimeout(()=>t.dismissNotice(),Ic);return()=>clearTimeout(l)},[e.notice]);let{turnedAway:s,reconnecting:r,notice:a}=e;if(s&&Cc.includes(s.code))return c`<${xn} /><${Zr} ...${{client:t,state:e}} refused=${s} />`;let i=s?se(s):r&&d("link.reconnecting");return c`
    <${xn} />
    ${Bc(n,{client:t,state:e})}
    <div class="notices" role="alert">
      ${i&&c`<p class="notice trouble">${i}</p>`}
      ${a&&c`<p class="notice">${typeof a=="string"?d(a):se(a)}</p>`}
    </div>
  `}function Bc(t,e){let[o,n]=[Cn(t),t.has("watch")];return t.has("tv")?c`<${Wa} ...${e} pinned=${o} />`:t.has("rules")?c`<${xr} ...${e} />`:t.has("tutorial")?c`<${Qr} ...${e} lesson=${t.get("tutorial")} />`:o?c`<${za} key=${`${o} ${n}`} ...${{...e,code:o,watching:n}} />`:c`<${ba} ...${e} />`}var xt,vt,Xt,Vo=class{constructor(e,o){P(this,xt);P(this,vt,0);P(this,Xt,Ne());var n;this.code=e,C(this,xt,o),this.token=(n=Ee(e)[0])!=null?n:x(this,Xt)}async watch(e,o){var l,f;let n=++fn(this,vt)._,s=async u=>{this.token=u;let m=N("host")||void 0,p=await e.askOnce({type:"watch",table:this.code,token:u,host:m});return n===x(this,vt)?p:void 0},r=await s(x(this,xt)?x(this,Xt):this.token);if((r==null?void 0:r.type)!=="accepted"||x(this,xt))return(r==null?void 0:r.type)==="refused"?r:void 0;let a={token:this.token,worth:ns(o())},i=[this.code,...(f=(l=o())==null?void 0:l.view.earlier)!=null?f:[]];for(let u of new Set(i.flatMap(Ee)))if(!(a.worth===Ka||u===a.token)){if(!await s(u))return;ns(o())>a.worth&&(a={token:u,worth:ns(o())})}a.token!==this.token&&!await s(a.token)||(a.worth>0&&this.keep(),st(this.code,a.worth>Ga))}keep(){Ee(this.code).includes(this.token)||je(this.code,this.token)}stop(){fn(this,vt)._++}};xt=new WeakMap,vt=new WeakMap,Xt=new WeakMap;var[Ga,Uc,Ka]=[1,2,3];function ns(t){return t!=null&&t.role.seats.length?Ka:t!=null&&t.role.owner?Uc:t!=null&&t.role.notice?Ga:0}function Ya(t){let e=t.length,o=0,n=0;for(;n<e;){let s=t.charCodeAt(n++);if((s&4294967168)===0){o++;continue}else if((s&4294965248)===0)o+=2;else{if(s>=55296&&s<=56319&&n<e){let r=t.charCodeAt(n);(r&64512)===56320&&(++n,s=((s&1023)<<10)+(r&1023)+65536)}(s&4294901760)===0?o+=3:o+=4}}return o}function Pc(t,e,o){let n=t.length,s=o,r=0;for(;r<n;){let a=t.charCodeAt(r++);if((a&4294967168)===0){e[s++]=a;continue}else if((a&4294965248)===0)e[s++]=a>>6&31|192;else{if(a>=55296&&a<=56319&&r<n){let i=t.charCodeAt(r);(i&64512)===56320&&(++r,a=((a&1023)<<10)+(i&1023)+65536)}(a&4294901760)===0?(e[s++]=a>>12&15|224,e[s++]=a>>6&63|128):(e[s++]=a>>18&7|240,e[s++]=a>>12&63|128,e[s++]=a>>6&63|128)}e[s++]=a&63|128}}var Oc=new TextEncoder,Dc=50;function Lc(t,e,o){Oc.encodeInto(t,e.subarray(o))}function Va(t,e,o){t.length>Dc?Lc(t,e,o):Pc(t,e,o)}var Nc=4096;function ss(t,e,o){let n=e,s=n+o,r=[],a="";for(;n<s;){let i=t[n++];if((i&128)===0)r.push(i);else if((i&224)===192){let l=t[n++]&63;r.push((i&31)<<6|l)}else if((i&240)===224){let l=t[n++]&63,f=t[n++]&63;r.push((i&31)<<12|l<<6|f)}else if((i&248)===240){let l=t[n++]&63,f=t[n++]&63,u=t[n++]&63,m=(i&7)<<18|l<<12|f<<6|u;m>65535&&(m-=65536,r.push(m>>>10&1023|55296),m=56320|m&1023),r.push(m)}else r.push(i);r.length>=Nc&&(a+=String.fromCharCode(...r),r.length=0)}return r.length>0&&(a+=String.fromCharCode(...r)),a}var Rc=new TextDecoder,zc=200;function Fc(t,e,o){let n=t.subarray(e,e+o);return Rc.decode(n)}function Ja(t,e,o){return o>zc?Fc(t,e,o):ss(t,e,o)}var dt=class{type;data;constructor(e,o){this.type=e,this.data=o}};var le=class t extends Error{constructor(e){super(e);let o=Object.create(t.prototype);Object.setPrototypeOf(this,o),Object.defineProperty(this,"name",{configurable:!0,enumerable:!1,value:t.name})}};function Xa(t,e,o){let n=o/4294967296,s=o;t.setUint32(e,n),t.setUint32(e+4,s)}function Jo(t,e,o){let n=Math.floor(o/4294967296),s=o;t.setUint32(e,n),t.setUint32(e+4,s)}function Xo(t,e){let o=t.getInt32(e),n=t.getUint32(e+4);return o*4294967296+n}function Qa(t,e){let o=t.getUint32(e),n=t.getUint32(e+4);return o*4294967296+n}var Hc=-1,Wc=4294967296-1,qc=17179869184-1;function jc({sec:t,nsec:e}){if(t>=0&&e>=0&&t<=qc)if(e===0&&t<=Wc){let o=new Uint8Array(4);return new DataView(o.buffer).setUint32(0,t),o}else{let o=t/4294967296,n=t&4294967295,s=new Uint8Array(8),r=new DataView(s.buffer);return r.setUint32(0,e<<2|o&3),r.setUint32(4,n),s}else{let o=new Uint8Array(12),n=new DataView(o.buffer);return n.setUint32(0,e),Jo(n,4,t),o}}function Gc(t){let e=t.getTime(),o=Math.floor(e/1e3),n=(e-o*1e3)*1e6,s=Math.floor(n/1e9);return{sec:o+s,nsec:n-s*1e9}}function Kc(t){if(t instanceof Date){let e=Gc(t);return jc(e)}else return null}function Yc(t){let e=new DataView(t.buffer,t.byteOffset,t.byteLength);switch(t.byteLength){case 4:return{sec:e.getUint32(0),nsec:0};case 8:{let o=e.getUint32(0),n=e.getUint32(4),s=(o&3)*4294967296+n,r=o>>>2;return{sec:s,nsec:r}}case 12:{let o=Xo(e,4),n=e.getUint32(0);return{sec:o,nsec:n}}default:throw new le(`Unrecognized data size for timestamp (expected 4, 8, or 12): ${t.length}`)}}function Vc(t){let e=Yc(t);return new Date(e.sec*1e3+e.nsec/1e6)}var Za={type:Hc,encode:Kc,decode:Vc};var Qo=class Qo{__brand;builtInEncoders=[];builtInDecoders=[];encoders=[];decoders=[];constructor(){this.register(Za)}register({type:e,encode:o,decode:n}){if(e>=0)this.encoders[e]=o,this.decoders[e]=n;else{let s=-1-e;this.builtInEncoders[s]=o,this.builtInDecoders[s]=n}}tryToEncode(e,o){for(let n=0;n<this.builtInEncoders.length;n++){let s=this.builtInEncoders[n];if(s!=null){let r=s(e,o);if(r!=null){let a=-1-n;return new dt(a,r)}}}for(let n=0;n<this.encoders.length;n++){let s=this.encoders[n];if(s!=null){let r=s(e,o);if(r!=null){let a=n;return new dt(a,r)}}}return e instanceof dt?e:null}decode(e,o,n){let s=o<0?this.builtInDecoders[-1-o]:this.decoders[o];return s?s(e,o,n):new dt(o,e)}};mo(Qo,"defaultCodec",new Qo);var kt=Qo;function Jc(t){return t instanceof ArrayBuffer||typeof SharedArrayBuffer<"u"&&t instanceof SharedArrayBuffer}function Qt(t){return t instanceof Uint8Array?t:ArrayBuffer.isView(t)?new Uint8Array(t.buffer,t.byteOffset,t.byteLength):Jc(t)?new Uint8Array(t):Uint8Array.from(t)}var Xc=100,Qc=2048,Zo=class t{extensionCodec;context;useBigInt64;maxDepth;initialBufferSize;sortKeys;forceFloat32;ignoreUndefined;forceIntegerToFloat;pos;view;bytes;entered=!1;constructor(e){var o,n,s,r,a,i,l,f;this.extensionCodec=(o=e==null?void 0:e.extensionCodec)!=null?o:kt.defaultCodec,this.context=e==null?void 0:e.context,this.useBigInt64=(n=e==null?void 0:e.useBigInt64)!=null?n:!1,this.maxDepth=(s=e==null?void 0:e.maxDepth)!=null?s:Xc,this.initialBufferSize=(r=e==null?void 0:e.initialBufferSize)!=null?r:Qc,this.sortKeys=(a=e==null?void 0:e.sortKeys)!=null?a:!1,this.forceFloat32=(i=e==null?void 0:e.forceFloat32)!=null?i:!1,this.ignoreUndefined=(l=e==null?void 0:e.ignoreUndefined)!=null?l:!1,this.forceIntegerToFloat=(f=e==null?void 0:e.forceIntegerToFloat)!=null?f:!1,this.pos=0,this.view=new DataView(new ArrayBuffer(this.initialBufferSize)),this.bytes=new Uint8Array(this.view.buffer)}clone(){return new t({extensionCodec:this.extensionCodec,context:this.context,useBigInt64:this.useBigInt64,maxDepth:this.maxDepth,initialBufferSize:this.initialBufferSize,sortKeys:this.sortKeys,forceFloat32:this.forceFloat32,ignoreUndefined:this.ignoreUndefined,forceIntegerToFloat:this.forceIntegerToFloat})}reinitializeState(){this.pos=0}encodeSharedRef(e){if(this.entered)return this.clone().encodeSharedRef(e);try{return this.entered=!0,this.reinitializeState(),this.doEncode(e,1),this.bytes.subarray(0,this.pos)}finally{this.entered=!1}}encode(e){if(this.entered)return this.clone().encode(e);try{return this.entered=!0,this.reinitializeState(),this.doEncode(e,1),this.bytes.slice(0,this.pos)}finally{this.entered=!1}}doEncode(e,o){if(o>this.maxDepth)throw new Error(`Too deep objects in depth ${o}`);e==null?this.encodeNil():typeof e=="boolean"?this.encodeBoolean(e):typeof e=="number"?this.forceIntegerToFloat?this.encodeNumberAsFloat(e):this.encodeNumber(e):typeof e=="string"?this.encodeString(e):this.useBigInt64&&typeof e=="bigint"?this.encodeBigInt64(e):this.encodeObject(e,o)}ensureBufferSizeToWrite(e){let o=this.pos+e;this.view.byteLength<o&&this.resizeBuffer(o*2)}resizeBuffer(e){let o=new ArrayBuffer(e),n=new Uint8Array(o),s=new DataView(o);n.set(this.bytes),this.view=s,this.bytes=n}encodeNil(){this.writeU8(192)}encodeBoolean(e){e===!1?this.writeU8(194):this.writeU8(195)}encodeNumber(e){!this.forceIntegerToFloat&&Number.isSafeInteger(e)?e>=0?e<128?this.writeU8(e):e<256?(this.writeU8(204),this.writeU8(e)):e<65536?(this.writeU8(205),this.writeU16(e)):e<4294967296?(this.writeU8(206),this.writeU32(e)):this.useBigInt64?this.encodeNumberAsFloat(e):(this.writeU8(207),this.writeU64(e)):e>=-32?this.writeU8(224|e+32):e>=-128?(this.writeU8(208),this.writeI8(e)):e>=-32768?(this.writeU8(209),this.writeI16(e)):e>=-2147483648?(this.writeU8(210),this.writeI32(e)):this.useBigInt64?this.encodeNumberAsFloat(e):(this.writeU8(211),this.writeI64(e)):this.encodeNumberAsFloat(e)}encodeNumberAsFloat(e){this.forceFloat32?(this.writeU8(202),this.writeF32(e)):(this.writeU8(203),this.writeF64(e))}encodeBigInt64(e){e>=BigInt(0)?(this.writeU8(207),this.writeBigUint64(e)):(this.writeU8(211),this.writeBigInt64(e))}writeStringHeader(e){if(e<32)this.writeU8(160+e);else if(e<256)this.writeU8(217),this.writeU8(e);else if(e<65536)this.writeU8(218),this.writeU16(e);else if(e<4294967296)this.writeU8(219),this.writeU32(e);else throw new Error(`Too long string: ${e} bytes in UTF-8`)}encodeString(e){let n=Ya(e);this.ensureBufferSizeToWrite(5+n),this.writeStringHeader(n),Va(e,this.bytes,this.pos),this.pos+=n}encodeObject(e,o){let n=this.extensionCodec.tryToEncode(e,this.context);if(n!=null)this.encodeExtension(n);else if(Array.isArray(e))this.encodeArray(e,o);else if(ArrayBuffer.isView(e))this.encodeBinary(e);else if(typeof e=="object")this.encodeMap(e,o);else throw new Error(`Unrecognized object: ${Object.prototype.toString.apply(e)}`)}encodeBinary(e){let o=e.byteLength;if(o<256)this.writeU8(196),this.writeU8(o);else if(o<65536)this.writeU8(197),this.writeU16(o);else if(o<4294967296)this.writeU8(198),this.writeU32(o);else throw new Error(`Too large binary: ${o}`);let n=Qt(e);this.writeU8a(n)}encodeArray(e,o){let n=e.length;if(n<16)this.writeU8(144+n);else if(n<65536)this.writeU8(220),this.writeU16(n);else if(n<4294967296)this.writeU8(221),this.writeU32(n);else throw new Error(`Too large array: ${n}`);for(let s of e)this.doEncode(s,o+1)}countWithoutUndefined(e,o){let n=0;for(let s of o)e[s]!==void 0&&n++;return n}encodeMap(e,o){let n=Object.keys(e);this.sortKeys&&n.sort();let s=this.ignoreUndefined?this.countWithoutUndefined(e,n):n.length;if(s<16)this.writeU8(128+s);else if(s<65536)this.writeU8(222),this.writeU16(s);else if(s<4294967296)this.writeU8(223),this.writeU32(s);else throw new Error(`Too large map object: ${s}`);for(let r of n){let a=e[r];this.ignoreUndefined&&a===void 0||(this.encodeString(r),this.doEncode(a,o+1))}}encodeExtension(e){if(typeof e.data=="function"){let n=e.data(this.pos+6),s=n.length;if(s>=4294967296)throw new Error(`Too large extension object: ${s}`);this.writeU8(201),this.writeU32(s),this.writeI8(e.type),this.writeU8a(n);return}let o=e.data.length;if(o===1)this.writeU8(212);else if(o===2)this.writeU8(213);else if(o===4)this.writeU8(214);else if(o===8)this.writeU8(215);else if(o===16)this.writeU8(216);else if(o<256)this.writeU8(199),this.writeU8(o);else if(o<65536)this.writeU8(200),this.writeU16(o);else if(o<4294967296)this.writeU8(201),this.writeU32(o);else throw new Error(`Too large extension object: ${o}`);this.writeI8(e.type),this.writeU8a(e.data)}writeU8(e){this.ensureBufferSizeToWrite(1),this.view.setUint8(this.pos,e),this.pos++}writeU8a(e){let o=e.length;this.ensureBufferSizeToWrite(o),this.bytes.set(e,this.pos),this.pos+=o}writeI8(e){this.ensureBufferSizeToWrite(1),this.view.setInt8(this.pos,e),this.pos++}writeU16(e){this.ensureBufferSizeToWrite(2),this.view.setUint16(this.pos,e),this.pos+=2}writeI16(e){this.ensureBufferSizeToWrite(2),this.view.setInt16(this.pos,e),this.pos+=2}writeU32(e){this.ensureBufferSizeToWrite(4),this.view.setUint32(this.pos,e),this.pos+=4}writeI32(e){this.ensureBufferSizeToWrite(4),this.view.setInt32(this.pos,e),this.pos+=4}writeF32(e){this.ensureBufferSizeToWrite(4),this.view.setFloat32(this.pos,e),this.pos+=4}writeF64(e){this.ensureBufferSizeToWrite(8),this.view.setFloat64(this.pos,e),this.pos+=8}writeU64(e){this.ensureBufferSizeToWrite(8),Xa(this.view,this.pos,e),this.pos+=8}writeI64(e){this.ensureBufferSizeToWrite(8),Jo(this.view,this.pos,e),this.pos+=8}writeBigUint64(e){this.ensureBufferSizeToWrite(8),this.view.setBigUint64(this.pos,e),this.pos+=8}writeBigInt64(e){this.ensureBufferSizeToWrite(8),this.view.setBigInt64(this.pos,e),this.pos+=8}};function rs(t,e){return new Zo(e).encodeSharedRef(t)}function en(t){return`${t<0?"-":""}0x${Math.abs(t).toString(16).padStart(2,"0")}`}var Zc=16,eu=16,tn=class{hit=0;miss=0;caches;maxKeyLength;maxLengthPerKey;constructor(e=Zc,o=eu){this.maxKeyLength=e,this.maxLengthPerKey=o,this.caches=[];for(let n=0;n<this.maxKeyLength;n++)this.caches.push([])}canBeCached(e){return e>0&&e<=this.maxKeyLength}find(e,o,n){let s=this.caches[n-1];e:for(let r of s){let a=r.bytes;for(let i=0;i<n;i++)if(a[i]!==e[o+i])continue e;return r.str}return null}store(e,o){let n=this.caches[e.length-1],s={bytes:e,str:o};n.length>=this.maxLengthPerKey?n[Math.random()*n.length|0]=s:n.push(s)}decode(e,o,n){let s=this.find(e,o,n);if(s!=null)return this.hit++,s;this.miss++;let r=ss(e,o,n),a=Uint8Array.prototype.slice.call(e,o,o+n);return this.store(a,r),r}};var as="array",to="map_key",ti="map_value",tu=t=>{if(typeof t=="string"||typeof t=="number")return t;throw new le("The type of key must be string or number but "+typeof t)},is=class{stack=[];stackHeadPosition=-1;get length(){return this.stackHeadPosition+1}top(){return this.stack[this.stackHeadPosition]}pushArrayState(e){let o=this.getUninitializedStateFromPool();o.type=as,o.position=0,o.size=e,o.array=new Array(e)}pushMapState(e){let o=this.getUninitializedStateFromPool();o.type=to,o.readCount=0,o.size=e,o.map={}}getUninitializedStateFromPool(){if(this.stackHeadPosition++,this.stackHeadPosition===this.stack.length){let e={type:void 0,size:0,array:void 0,position:0,readCount:0,map:void 0,key:null};this.stack.push(e)}return this.stack[this.stackHeadPosition]}release(e){if(this.stack[this.stackHeadPosition]!==e)throw new Error("Invalid stack state. Released state is not on top of the stack.");if(e.type===as){let n=e;n.size=0,n.array=void 0,n.position=0,n.type=void 0}if(e.type===to||e.type===ti){let n=e;n.size=0,n.map=void 0,n.readCount=0,n.type=void 0}this.stackHeadPosition--}reset(){this.stack.length=0,this.stackHeadPosition=-1}},eo=-1,ls=new DataView(new ArrayBuffer(0)),ou=new Uint8Array(ls.buffer);try{ls.getInt8(0)}catch(t){if(!(t instanceof RangeError))throw new Error("This module is not supported in the current JavaScript engine because DataView does not throw RangeError on out-of-bounds access")}var ei=new RangeError("Insufficient data"),nu=new tn,on=class t{extensionCodec;context;useBigInt64;rawStrings;maxStrLength;maxBinLength;maxArrayLength;maxMapLength;maxExtLength;keyDecoder;mapKeyConverter;totalPos=0;pos=0;view=ls;bytes=ou;headByte=eo;stack=new is;entered=!1;constructor(e){var o,n,s,r,a,i,l,f,u;this.extensionCodec=(o=e==null?void 0:e.extensionCodec)!=null?o:kt.defaultCodec,this.context=e==null?void 0:e.context,this.useBigInt64=(n=e==null?void 0:e.useBigInt64)!=null?n:!1,this.rawStrings=(s=e==null?void 0:e.rawStrings)!=null?s:!1,this.maxStrLength=(r=e==null?void 0:e.maxStrLength)!=null?r:4294967295,this.maxBinLength=(a=e==null?void 0:e.maxBinLength)!=null?a:4294967295,this.maxArrayLength=(i=e==null?void 0:e.maxArrayLength)!=null?i:4294967295,this.maxMapLength=(l=e==null?void 0:e.maxMapLength)!=null?l:4294967295,this.maxExtLength=(f=e==null?void 0:e.maxExtLength)!=null?f:4294967295,this.keyDecoder=(e==null?void 0:e.keyDecoder)!==void 0?e.keyDecoder:nu,this.mapKeyConverter=(u=e==null?void 0:e.mapKeyConverter)!=null?u:tu}clone(){return new t({extensionCodec:this.extensionCodec,context:this.context,useBigInt64:this.useBigInt64,rawStrings:this.rawStrings,maxStrLength:this.maxStrLength,maxBinLength:this.maxBinLength,maxArrayLength:this.maxArrayLength,maxMapLength:this.maxMapLength,maxExtLength:this.maxExtLength,keyDecoder:this.keyDecoder})}reinitializeState(){this.totalPos=0,this.headByte=eo,this.stack.reset()}setBuffer(e){let o=Qt(e);this.bytes=o,this.view=new DataView(o.buffer,o.byteOffset,o.byteLength),this.pos=0}appendBuffer(e){if(this.headByte===eo&&!this.hasRemaining(1))this.setBuffer(e);else{let o=this.bytes.subarray(this.pos),n=Qt(e),s=new Uint8Array(o.length+n.length);s.set(o),s.set(n,o.length),this.setBuffer(s)}}hasRemaining(e){return this.view.byteLength-this.pos>=e}createExtraByteError(e){let{view:o,pos:n}=this;return new RangeError(`Extra ${o.byteLength-n} of ${o.byteLength} byte(s) found at buffer[${e}]`)}decode(e){if(this.entered)return this.clone().decode(e);try{this.entered=!0,this.reinitializeState(),this.setBuffer(e);let o=this.doDecodeSync();if(this.hasRemaining(1))throw this.createExtraByteError(this.pos);return o}finally{this.entered=!1}}*decodeMulti(e){if(this.entered){yield*this.clone().decodeMulti(e);return}try{for(this.entered=!0,this.reinitializeState(),this.setBuffer(e);this.hasRemaining(1);)yield this.doDecodeSync()}finally{this.entered=!1}}async decodeAsync(e){if(this.entered)return this.clone().decodeAsync(e);try{this.entered=!0;let o=!1,n;for await(let i of e){if(o)throw this.entered=!1,this.createExtraByteError(this.totalPos);this.appendBuffer(i);try{n=this.doDecodeSync(),o=!0}catch(l){if(!(l instanceof RangeError))throw l}this.totalPos+=this.pos}if(o){if(this.hasRemaining(1))throw this.createExtraByteError(this.totalPos);return n}let{headByte:s,pos:r,totalPos:a}=this;throw new RangeError(`Insufficient data in parsing ${en(s)} at ${a} (${r} in the current buffer)`)}finally{this.entered=!1}}decodeArrayStream(e){return this.decodeMultiAsync(e,!0)}decodeStream(e){return this.decodeMultiAsync(e,!1)}async*decodeMultiAsync(e,o){if(this.entered){yield*this.clone().decodeMultiAsync(e,o);return}try{this.entered=!0;let n=o,s=-1;for await(let r of e){if(o&&s===0)throw this.createExtraByteError(this.totalPos);this.appendBuffer(r),n&&(s=this.readArraySize(),n=!1,this.complete());try{for(;yield this.doDecodeSync(),--s!==0;);}catch(a){if(!(a instanceof RangeError))throw a}this.totalPos+=this.pos}}finally{this.entered=!1}}doDecodeSync(){e:for(;;){let e=this.readHeadByte(),o;if(e>=224)o=e-256;else if(e<192)if(e<128)o=e;else if(e<144){let s=e-128;if(s!==0){this.pushMapState(s),this.complete();continue e}else o={}}else if(e<160){let s=e-144;if(s!==0){this.pushArrayState(s),this.complete();continue e}else o=[]}else{let s=e-160;o=this.decodeString(s,0)}else if(e===192)o=null;else if(e===194)o=!1;else if(e===195)o=!0;else if(e===202)o=this.readF32();else if(e===203)o=this.readF64();else if(e===204)o=this.readU8();else if(e===205)o=this.readU16();else if(e===206)o=this.readU32();else if(e===207)this.useBigInt64?o=this.readU64AsBigInt():o=this.readU64();else if(e===208)o=this.readI8();else if(e===209)o=this.readI16();else if(e===210)o=this.readI32();else if(e===211)this.useBigInt64?o=this.readI64AsBigInt():o=this.readI64();else if(e===217){let s=this.lookU8();o=this.decodeString(s,1)}else if(e===218){let s=this.lookU16();o=this.decodeString(s,2)}else if(e===219){let s=this.lookU32();o=this.decodeString(s,4)}else if(e===220){let s=this.readU16();if(s!==0){this.pushArrayState(s),this.complete();continue e}else o=[]}else if(e===221){let s=this.readU32();if(s!==0){this.pushArrayState(s),this.complete();continue e}else o=[]}else if(e===222){let s=this.readU16();if(s!==0){this.pushMapState(s),this.complete();continue e}else o={}}else if(e===223){let s=this.readU32();if(s!==0){this.pushMapState(s),this.complete();continue e}else o={}}else if(e===196){let s=this.lookU8();o=this.decodeBinary(s,1)}else if(e===197){let s=this.lookU16();o=this.decodeBinary(s,2)}else if(e===198){let s=this.lookU32();o=this.decodeBinary(s,4)}else if(e===212)o=this.decodeExtension(1,0);else if(e===213)o=this.decodeExtension(2,0);else if(e===214)o=this.decodeExtension(4,0);else if(e===215)o=this.decodeExtension(8,0);else if(e===216)o=this.decodeExtension(16,0);else if(e===199){let s=this.lookU8();o=this.decodeExtension(s,1)}else if(e===200){let s=this.lookU16();o=this.decodeExtension(s,2)}else if(e===201){let s=this.lookU32();o=this.decodeExtension(s,4)}else throw new le(`Unrecognized type byte: ${en(e)}`);this.complete();let n=this.stack;for(;n.length>0;){let s=n.top();if(s.type===as)if(s.array[s.position]=o,s.position++,s.position===s.size)o=s.array,n.release(s);else continue e;else if(s.type===to){if(o==="__proto__")throw new le("The key __proto__ is not allowed");s.key=this.mapKeyConverter(o),s.type=ti;continue e}else if(s.map[s.key]=o,s.readCount++,s.readCount===s.size)o=s.map,n.release(s);else{s.key=null,s.type=to;continue e}}return o}}readHeadByte(){return this.headByte===eo&&(this.headByte=this.readU8()),this.headByte}complete(){this.headByte=eo}readArraySize(){let e=this.readHeadByte();switch(e){case 220:return this.readU16();case 221:return this.readU32();default:{if(e<160)return e-144;throw new le(`Unrecognized array type byte: ${en(e)}`)}}}pushMapState(e){if(e>this.maxMapLength)throw new le(`Max length exceeded: map length (${e}) > maxMapLengthLength (${this.maxMapLength})`);this.stack.pushMapState(e)}pushArrayState(e){if(e>this.maxArrayLength)throw new le(`Max length exceeded: array length (${e}) > maxArrayLength (${this.maxArrayLength})`);this.stack.pushArrayState(e)}decodeString(e,o){return!this.rawStrings||this.stateIsMapKey()?this.decodeUtf8String(e,o):this.decodeBinary(e,o)}decodeUtf8String(e,o){var r;if(e>this.maxStrLength)throw new le(`Max length exceeded: UTF-8 byte length (${e}) > maxStrLength (${this.maxStrLength})`);if(this.bytes.byteLength<this.pos+o+e)throw ei;let n=this.pos+o,s;return this.stateIsMapKey()&&((r=this.keyDecoder)!=null&&r.canBeCached(e))?s=this.keyDecoder.decode(this.bytes,n,e):s=Ja(this.bytes,n,e),this.pos+=o+e,s}stateIsMapKey(){return this.stack.length>0?this.stack.top().type===to:!1}decodeBinary(e,o){if(e>this.maxBinLength)throw new le(`Max length exceeded: bin length (${e}) > maxBinLength (${this.maxBinLength})`);if(!this.hasRemaining(e+o))throw ei;let n=this.pos+o,s=this.bytes.subarray(n,n+e);return this.pos+=o+e,s}decodeExtension(e,o){if(e>this.maxExtLength)throw new le(`Max length exceeded: ext length (${e}) > maxExtLength (${this.maxExtLength})`);let n=this.view.getInt8(this.pos+o),s=this.decodeBinary(e,o+1);return this.extensionCodec.decode(s,n,this.context)}lookU8(){return this.view.getUint8(this.pos)}lookU16(){return this.view.getUint16(this.pos)}lookU32(){return this.view.getUint32(this.pos)}readU8(){let e=this.view.getUint8(this.pos);return this.pos++,e}readI8(){let e=this.view.getInt8(this.pos);return this.pos++,e}readU16(){let e=this.view.getUint16(this.pos);return this.pos+=2,e}readI16(){let e=this.view.getInt16(this.pos);return this.pos+=2,e}readU32(){let e=this.view.getUint32(this.pos);return this.pos+=4,e}readI32(){let e=this.view.getInt32(this.pos);return this.pos+=4,e}readU64(){let e=Qa(this.view,this.pos);return this.pos+=8,e}readI64(){let e=Xo(this.view,this.pos);return this.pos+=8,e}readU64AsBigInt(){let e=this.view.getBigUint64(this.pos);return this.pos+=8,e}readI64AsBigInt(){let e=this.view.getBigInt64(this.pos);return this.pos+=8,e}readF32(){let e=this.view.getFloat32(this.pos);return this.pos+=4,e}readF64(){let e=this.view.getFloat64(this.pos);return this.pos+=8,e}};function cs(t,e){return new on(e).decode(t)}var si,ri;(ri=(si=TextEncoder.prototype).encodeInto)!=null||(si.encodeInto=function(t,e){let o=new TextEncoder().encode(t);return e.set(o),{read:t.length,written:o.length}});var su=1,oi=3e3,ni=1e4,nn=100,ru=2e3,oo,no,so,ye,Je,ht,Fe,Tt,ro,Ce,Z,us,ai,St,sn,rn=class{constructor(e,o,n){P(this,Z);P(this,oo);P(this,no);P(this,so);P(this,ye);P(this,Je,!1);P(this,ht,!1);P(this,Fe,nn);P(this,Tt,0);P(this,ro,0);P(this,Ce,new Map);C(this,oo,e),C(this,no,o),C(this,so,n),E(this,Z,us).call(this),setInterval(()=>x(this,Je)&&E(this,Z,St).call(this,{type:"ping"}),oi);let s=()=>{document.hidden||Date.now()-x(this,Tt)<2*oi||(C(this,Fe,nn),x(this,Tt)&&this.restart())};document.addEventListener("visibilitychange",s),document.addEventListener("resume",s),addEventListener("online",s)}ask(e){let o={...e,id:Ne()};return x(this,Je)&&E(this,Z,St).call(this,o),new Promise(n=>x(this,Ce).set(o.id,{message:o,settle:n}))}askOnce(e){let o={...e,id:Ne()};return new Promise(n=>{if(!x(this,Je))return n(void 0);x(this,Ce).set(o.id,{message:o,settle:n,lapse:()=>n(void 0)}),E(this,Z,St).call(this,o)})}retry(){C(this,Fe,nn),C(this,ht,!0),this.restart()}restart(){for(let[e,{lapse:o}]of x(this,Ce))o&&x(this,Ce).delete(e),o==null||o();x(this,ye)&&(x(this,ye).onopen=x(this,ye).onmessage=x(this,ye).onclose=null,x(this,ye).close()),C(this,ye,void 0),C(this,Je,!1),x(this,so).call(this,!x(this,ht)),E(this,Z,sn).call(this,x(this,Fe)*(.5+Math.random()/2),()=>E(this,Z,us).call(this)),C(this,Fe,Math.min(x(this,Fe)*2,ru))}};oo=new WeakMap,no=new WeakMap,so=new WeakMap,ye=new WeakMap,Je=new WeakMap,ht=new WeakMap,Fe=new WeakMap,Tt=new WeakMap,ro=new WeakMap,Ce=new WeakMap,Z=new WeakSet,us=function(){let e=C(this,ye,new WebSocket(x(this,oo)));C(this,ht,!1),e.binaryType="arraybuffer",e.onopen=()=>E(this,Z,St).call(this,{type:"hello",protocol:su,password:N("password")}),e.onmessage=({data:o})=>E(this,Z,ai).call(this,cs(o)),e.onclose=()=>this.restart(),E(this,Z,sn).call(this,ni,()=>this.restart())},ai=function(e){var n;C(this,Tt,Date.now()),C(this,ht,!0),E(this,Z,sn).call(this,ni,()=>this.restart());let o=e.type==="welcome"?[...x(this,Ce).values()]:[];e.type==="welcome"&&(C(this,Je,!0),C(this,Fe,nn)),x(this,no).call(this,e);for(let{message:s}of o)E(this,Z,St).call(this,s);"id"in e&&e.id&&((n=x(this,Ce).get(e.id))==null||n.settle(e),x(this,Ce).delete(e.id))},St=function(e){var o;((o=x(this,ye))==null?void 0:o.readyState)===WebSocket.OPEN&&x(this,ye).send(rs(e,{ignoreUndefined:!0}))},sn=function(e,o){clearTimeout(x(this,ro)),C(this,ro,setTimeout(o,e))};var au=250,ii=15*1024,iu={ask:{type:"join"},withdraw:{type:"admit",agree:!1}},Be,Et,Ue,At,Mt,io,lo,A,fs,ao,ds,li,ci,ui,ee,an=class{constructor(e){P(this,A);mo(this,"state",{server:null,reconnecting:!1,unreachable:!1,turnedAway:null,password:null,lobbyEdition:0,table:null,noTable:null,pending:!1,notice:null});P(this,Be);P(this,Et,new Set);P(this,Ue,null);P(this,At,new Map);P(this,Mt,!1);P(this,io,0);P(this,lo,0);C(this,Be,new rn(e,o=>E(this,A,li).call(this,o),o=>E(this,A,ee).call(this,{reconnecting:!0,unreachable:o})))}subscribe(e){return x(this,Et).add(e),e(this.state),()=>x(this,Et).delete(e)}get connected(){return!!this.state.server&&!this.state.reconnecting}now(){return(this.connected?Date.now():x(this,lo))+x(this,io)}query(e){return x(this,Be).ask(e)}async tables(e){let o="codes"in e?"find_tables":"list_tables",n=await E(this,A,ao).call(this,{type:o,...e});return n.type==="tables"?n:{tables:[],more:!1}}async importRecord(e){for(let o=0;o<e.size;o+=ii){let n=new Uint8Array(await e.slice(o,o+ii).arrayBuffer()),s=await this.query({type:"upload",offset:o,content:n});if(s.type==="refused")return s}return E(this,A,fs).call(this,{type:"import",size:e.size})}async make(e,o){let n=await E(this,A,fs).call(this,e,o);return typeof n=="string"?n:(E(this,A,ee).call(this,{notice:n}),null)}follow(e,o){C(this,Ue,new Vo(e,o)),E(this,A,ds).call(this)}unfollow(){var e;(e=x(this,Ue))==null||e.stop(),C(this,Ue,null),E(this,A,ee).call(this,{table:null,noTable:null}),x(this,Be).askOnce({type:"unwatch"})}get token(){var e;return(e=x(this,Ue))==null?void 0:e.token}may(e,o){let n=this.state.table&&gr(this.state.table,e,o);if(!n)return;let s=n.as_host&&{token:N("host")};return r=>this.act({type:e,seat:o,...iu[e],...r,...s})}async act(e){let o=x(this,Ue);return o?(o.keep(),(await E(this,A,ao).call(this,{token:o.token,...e,table:o.code})).type==="accepted"):!1}async decide({revision:e},o){this.state.pending||(E(this,A,ee).call(this,{pending:!0,notice:null}),await this.act({type:o?"play":"undo",revision:e,step:o}),E(this,A,ee).call(this,{pending:!1}))}tryPassword(e){Q("password",e),E(this,A,ee).call(this,{password:"checking"}),x(this,Be).retry()}dismissNotice(){E(this,A,ee).call(this,{notice:null})}};Be=new WeakMap,Et=new WeakMap,Ue=new WeakMap,At=new WeakMap,Mt=new WeakMap,io=new WeakMap,lo=new WeakMap,A=new WeakSet,fs=async function(e,o){let n=Ne(),s=await this.query({...e,token:n});if(s.type==="refused")return s;let r=s.table;return je(r,n),st(r,!0),o&&await E(this,A,ao).call(this,{type:"add_bot",table:r,token:n,level:o}),r},ao=async function(e){let o=JSON.stringify(e),n="token"in e&&x(this,At).get(o)||x(this,Be).ask(e);x(this,At).set(o,n);let s=await n;return x(this,At).delete(o),s.type==="refused"&&E(this,A,ee).call(this,{notice:s}),s},ds=async function(){var o;let e=await((o=x(this,Ue))==null?void 0:o.watch(x(this,Be),()=>this.state.table));e&&E(this,A,ee).call(this,{table:null,noTable:e})},li=function(e){var s;let{table:o,lobbyEdition:n}=this.state;if(C(this,lo,Date.now()),"time"in e&&C(this,io,e.time-Date.now()),e.type==="welcome"){let r={reconnecting:!1,unreachable:!1,turnedAway:null,password:null},a=(o==null?void 0:o.view.clocks)&&{...o.view.clocks,running:void 0},i=o&&{...o,view:{...o.view,clocks:a}};E(this,A,ee).call(this,{...r,server:e,table:i,lobbyEdition:n+1}),E(this,A,ds).call(this)}else if(e.type==="lobby_changed")setTimeout(()=>E(this,A,ee).call(this,{lobbyEdition:this.state.lobbyEdition+1}),au);else if(e.type==="refused"&&!e.id)this.connected?E(this,A,ee).call(this,{notice:e}):E(this,A,ci).call(this,e);else if(e.type==="snapshot"&&e.view.code===((s=x(this,Ue))==null?void 0:s.code))E(this,A,ee).call(this,{table:In(e,o),noTable:null}),E(this,A,ui).call(this);else if(o){e.type==="role"&&e.seats.length>0&&st(o.view.code,!0),e.type==="role"&&N("host")&&!e.host&&(Q("host",""),E(this,A,ee).call(this,{notice:"link.old_host"}));let r=pr(o,e);r?r!==o&&E(this,A,ee).call(this,{table:r}):x(this,Be).restart()}},ci=function(e){let{turnedAway:o,password:n}=this.state;e.code==="wrong_password"&&Q("password","");let s=e.code==="password_needed"&&o&&n!=="checking",r={turnedAway:e,password:n&&"checked"};E(this,A,ee).call(this,{unreachable:!1,...s?{}:r})},ui=async function(){if(!x(this,Mt)){C(this,Mt,!0);for(let e;(e=this.state.table&&lu(this.state.table))&&(await E(this,A,ao).call(this,e)).type!=="refused";);C(this,Mt,!1)}},ee=function(e){this.state={...this.state,...e};for(let o of x(this,Et))o(this.state)};function lu(t){let{code:e,step_count:o,chat_count:n=0}=t.view;return t.steps.length<o?{type:"list_steps",table:e,after:t.steps.length}:Wt(t)<n?{type:"list_chat",table:e,after:Wt(t)}:null}function fi(t){var o;let e=(o=document.querySelector("meta[name=edition]"))==null?void 0:o.getAttribute("content");t.subscribe(n=>{var r;let s=(r=n.server)==null?void 0:r.edition;!s||s===e||s===N("edition","sessionStorage")||!t.connected||cu(n)||(Q("edition",s,"sessionStorage"),location.reload())})}function cu({table:t,pending:e}){var a;let o=t!=null&&t.view.result||t==null?void 0:t.view.game,n=o?[(a=o.decision)==null?void 0:a.seat,...o.setup?[]:[o.turn]]:[],s=document.activeElement,r=s instanceof HTMLInputElement&&s.type==="text"&&s.value;return e||r||(t==null?void 0:t.role.seats.some(i=>n.includes(i)))}var di=document.getElementById("app");if(di){Bn(),addEventListener("hashchange",()=>Bn()&&location.reload());let t=new an(new URL("ws",location.href).href.replace(/^http/,"ws"));ir(),Tr(),fi(t),Ts(c`<${ja} client=${t} />`,di)}})();
